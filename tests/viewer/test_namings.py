"""The way from a pronoun to where its entity was named, in Chromium."""

import pytest

import kbp
from kbp.cli import main

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def folder(tmp_path, store_story):
    return store_story(tmp_path)


def open_entity(page, url, folder, name):
    with kbp.KB(folder) as kb:
        page.goto(f"{url}#id={kb.entity(name).id}")


@pytest.mark.parametrize("options", [None, [], ["--whole-documents"]], ids=["served", "report", "whole report"])
def test_from_a_pronoun_to_its_naming_and_back(page, viewer, folder, options):
    assert options is None or main(["report", "--kb", str(folder), *options]) == 0
    open_entity(page, viewer.url if options is None else (folder / "report.html").as_uri(), folder, "Quillon Works Ltd")
    page.locator(".fact .proof").click()
    verdicts = ["Company was taken for Quillon Works Ltd97%", "She was taken for Anna Weber93%"]
    expect(page.locator(".identities li > div")).to_have_text(verdicts)
    expect(page.locator(".identities q").first).to_have_text("Quillon Works Ltd (<b>) thrives.")
    page.locator("#naming-object").click()
    expect(page.locator(".document .object")).to_have_text("Anna Weber")
    expect(page.locator(".document .object")).to_be_in_viewport()
    expect(page.locator(".origin")).to_have_text("story.pdf, page 1")
    page.get_by_text("Back to the fact").click()
    expect(page.locator(".document .object")).to_have_text("She")
    expect(page.locator(".document .object")).to_be_in_viewport()
    expect(page.locator(".origin")).to_have_text("story.pdf, page 2")


def test_a_document_lists_its_other_names(page, viewer, folder):
    open_entity(page, viewer.url, folder, "Anna Weber")
    expect(page.locator(".aliases li").first).to_have_text("“Weber” read as the surname · 85% sure · 2 mentions")
