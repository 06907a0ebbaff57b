import io
import zipfile

W = 'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def paragraph(text):
    return f"<p><r><t>{text}</t></r></p>"


def docx(body, prologue="", styles=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", '<all><one Type="x/officeDocument" Target="/word/document2.xml"/></all>')
        archive.writestr("word/document2.xml", f"{prologue}<document {W}><body>{body}</body></document>")
        archive.writestr(
            "word/footnotes.xml", f"<footnotes {W}><footnote>{paragraph('A note.')}</footnote></footnotes>"
        )
        archive.writestr("word/styles.xml", f"<styles {W}>{styles}</styles>")
        archive.writestr("docProps/core.xml", "<core><created>2015-03-02T09:00:00Z</created></core>")
    return data.getvalue()


def test_all_visible_text_is_read_once(read):
    box = f"<txbxContent>{paragraph('Boxed')}</txbxContent>"
    body = f"""<sdt>{paragraph("Board")}</sdt>
        <p><r><t>Ann Le</t></r><ins><r><t>e</t><noBreakHyphen/><t>Fox</t></r></ins><del><r><t> never</t></r></del>
          <r><instrText>PAGE</instrText><t> joined.</t><Choice>{box}</Choice><Fallback>{box}</Fallback></r></p>
        <tbl><tr><tc>{paragraph("Tom Hale")}</tc><tc>{paragraph("pilot")}</tc></tr>
          <tr><tc>{paragraph("Eva")}</tc></tr></tbl>"""
    (document,) = read("a.docx", docx(body))
    assert document.raw.split("\n\n") == ["Board", "Ann Lee-Fox joined.", "Boxed", "Tom Hale\tpilot\nEva", "A note."]
    assert document.date is None  # It has only a creation date.


def test_hidden_text_is_not_read(read):
    styles = (
        """<style styleId="Draft"><rPr><vanish/></rPr></style><style styleId="Aside"><basedOn val="Draft"/></style>"""
    )
    body = """<p><r><t>Seen</t></r><r><rPr><vanish/></rPr><t> own</t></r>
        <r><rPr><rStyle val="Aside"/></rPr><t> styled</t></r></p>
        <p><pPr><pStyle val="Draft"/></pPr><r><t>Inherited</t></r><r><rPr><vanish val="0"/></rPr><t>Shown</t></r></p>
        <p><pPr><rPr><vanish/></rPr></pPr><r><t>Only its paragraph mark is hidden.</t></r></p>"""
    (document,) = read("a.docx", docx(body, styles=styles))
    assert document.raw.split("\n\n")[:-1] == ["Seen", "Shown", "Only its paragraph mark is hidden."]


def test_styles_give_headings_and_lists(read, sentences):
    styles = """<style styleId="Kop"><pPr><outlineLvl val="0"/></pPr></style>
        <style styleId="Lijst"><pPr><numPr><numId val="3"/></numPr></pPr></style>"""
    lines = [("Kop", "What Pike Ltd bought"), ("Lijst", "a mill in Leeds")]
    body = "".join(f'<p><pPr><pStyle val="{style}"/></pPr><r><t>{text}</t></r></p>' for style, text in lines)
    assert "What Pike Ltd bought — a mill in Leeds" in sentences(read("a.docx", docx(body, styles=styles))[0])


def test_entities_do_not_read_other_files(read, tmp_path):
    (tmp_path / "other").write_text("Private")
    prologue = f'<!DOCTYPE document [<!ENTITY x SYSTEM "{(tmp_path / "other").as_uri()}">]>'
    assert read("a.docx", docx(paragraph("Text &x;"), prologue))[0].raw == "Text\n\nA note."


def test_bombs_and_damage_are_refused(read):
    assert "times its size" in read("a.docx", docx(" " * 25_000_000))[0].cause
    for content in (docx("<p>"), docx("")[:200], docx("<p>" * 9999 + "</p>" * 9999)):
        assert "damaged" in read("a.docx", content)[0].cause
