import json

import pytest
from rdflib import Graph

from kbp.core.errors import KbpError
from kbp.core.files import RESOURCES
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
    "two exports pasted": (CSV + "type,item,itemLabel\nTITLE,Q2,Q2\n").encode(),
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
        ("", "no header with the columns itemLabel and type"),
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


@pytest.mark.parametrize(
    ("term", "name"),
    [
        (r'"Bloc \"Our Home\""@en', 'Bloc "Our Home"'),
        (r'"\"Yes\" Party"@mul', '"Yes" Party'),
        (r'"A\\B\tcaf\u00e9"', r"A\B café"),
        ('"Bloc ""Our Home""@en"', 'Bloc "Our Home"'),  # Saved again by a spreadsheet.
    ],
)
def test_a_verbose_tsv_has_the_escapes_of_rdf(tmp_path, term, name):
    (path := tmp_path / "query.tsv").write_text(f'?item\t?itemLabel\t?type\n<{URI}>\t{term}\t"ORG"\n')
    assert [item.names for item in read_export(path)] == [[name]]


@pytest.mark.parametrize("query", sorted((RESOURCES / "gazetteers/queries").iterdir()), ids=lambda path: path.stem)
def test_a_query_takes_the_english_label_or_else_that_for_all_languages(tmp_path, query):
    prefixes = """
        PREFIX wd: <http://www.wikidata.org/entity/> PREFIX wdt: <http://www.wikidata.org/prop/direct/>
        PREFIX wikibase: <http://wikiba.se/ontology#> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
        PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
    """
    labels = {"Q1": '"Both"@en, "Ambo"@mul', "Q2": '"Default"@mul', "Q3": '"Autre"@fr'}
    items = "".join(
        f"""wd:{id} rdfs:label {label} ; skos:altLabel "Alias"@mul ; wikibase:sitelinks 9 ; wdt:P1549 "Folk"@en ;
            wdt:P31 wd:Q9174, wd:Q486972, wd:Q3624078, wd:Q41710, wd:Q7278, wd:Q28640 ;
            wdt:P17 wd:Q27 ; wdt:P1082 9000 ; wdt:P1566 "7" .
            wd:Q30 wdt:P150 wd:{id} ; wdt:P297 "US" . wd:Q27 wdt:P297 "IE" . [] wdt:P509 wd:{id} ; wdt:P1399 wd:{id} .
        """
        for id, label in labels.items()
    )
    result = Graph().parse(data=prefixes + items, format="turtle").query(prefixes + query.read_text())
    (path := tmp_path / "query.json").write_bytes(result.serialize(format="json"))
    assert sorted(item.names for item in read_export(path)) == [["Both", "Alias"], ["Default", "Alias"]]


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
