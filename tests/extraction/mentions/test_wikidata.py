import json

import pytest

from kbp.core.errors import KbpError
from kbp.documents.text import Text
from kbp.extraction.mentions.gazetteers import Gazetteers
from kbp.extraction.mentions.places import load_places
from kbp.extraction.mentions.wikidata import read_export

URI = "http://www.wikidata.org/entity/Q1"
ROW = {"item": URI, "itemLabel": "maître fromager", "type": "TITLE", "aliases": "cheese master|affineur"}
CSV = f"item,itemLabel,type,aliases\n{','.join(ROW.values())}\n"
EXPORTS = {
    "csv": CSV.encode(),
    "tsv": CSV.replace(",", "\t").encode(),
    "verbose tsv": (
        f'?item\t?itemLabel\t?type\t?aliases\n<{URI}>\t"maître fromager"@en\t"TITLE"\t"cheese master|affineur"\n'
    ).encode(),
    "json": json.dumps([ROW]).encode(),
    "verbose json": json.dumps({"results": {"bindings": [{k: {"value": v} for k, v in ROW.items()}]}}).encode(),
    "spreadsheet": ("My titles\n\n" + CSV.replace(",", ";")).replace("\n", "\r\n").encode("cp1252"),
    "utf-16": CSV.encode("utf-16"),
    "unlabelled item": (CSV + "Q2,Q2,TITLE,\n").encode(),
}


@pytest.mark.parametrize("form", EXPORTS)
def test_every_form_of_export_reads_the_same(tmp_path, form):
    (path := tmp_path / "query").write_bytes(EXPORTS[form])
    names = ["maître fromager", "cheese master", "affineur"]
    assert [(item.id, item.type, item.names) for item in read_export(path)] == [("Q1", "TITLE", names)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no header with the column itemLabel"),
        ("item,itemLabel,type\nQ1,x,JOB\n", "line 2: the column type holds 'JOB'"),
        ("item,itemLabel,type\nQ1,x,y,TITLE\n", "line 2: 4 cells"),
        ("item,itemLabel,type\n,Dunquin,city\n", "line 2: the column item"),
        ("item,itemLabel,type,population\nQ1,Dunquin,city,few\n", "line 2: the column population holds 'few'"),
        ('[{"item":\n', "line 2: Expecting value"),
        ("[1]", "not a list of query results"),
    ],
)
def test_a_bad_export_is_refused_with_its_cause(tmp_path, content, message):
    (path := tmp_path / "query.csv").write_text(content)
    with pytest.raises(KbpError, match=f"query.csv.*{message}"):
        read_export(path)


def test_exports_extend_terms_and_places(tmp_path):
    (path := tmp_path / "query.csv").write_text(
        "item,itemLabel,type,aliases,country,province,geonames,population\n"
        "Q1,affineur,TITLE\n"
        "Q2,Paris,city,,US,US-KY,,9800\n"
        "Q90,Paris,city,Paname,FR,,2988507,2100000\n"
    )
    text = Text.of("An affineur left Paris, Kentucky, for Paname.")
    assert [mention.name for mention in Gazetteers([path]).find(text)] == ["affineur"]
    places = load_places((path,))
    resolved = places.resolve(text, places.find(text))
    assert [(place.id, place.wikidata) for place in resolved] == [("Q2", "Q2"), ("US-KY", "Q1603"), ("2988507", "Q90")]
    assert places.lookup("Paris")[0].country == "FR"
    assert load_places().lookup("Paname") == []
