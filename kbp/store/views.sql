-- Views store nothing, so they are made anew whenever the tables are made or migrated.
-- A name in braces is the place of that field in a record, which is stored as a JSON array.

DROP VIEW IF EXISTS evidence;
CREATE VIEW evidence AS
SELECT fact, rank, document, documents.id AS doc, statements.*
FROM support
JOIN documents ON documents.number = support.document
JOIN statements ON statements.result = documents.result AND statements.statement = support.statement;

DROP VIEW IF EXISTS mentions;
CREATE VIEW mentions AS
SELECT
    documents.number AS document,
    each.key AS mention,
    json_extract(each.value, '$[{start}]') AS start,
    json_extract(each.value, '$[{end}]') AS end,
    json_extract(each.value, '$[{name}]') AS name,
    json_extract(each.value, '$[{type}]') AS type,
    json_extract(each.value, '$[{form}]') AS form,
    members.entity,
    CASE WHEN json_extract(each.value, '$[{reason}]') != '' THEN json_extract(each.value, '$[{link}]') END AS link,
    nullif(json_extract(each.value, '$[{reason}]'), '') AS reason
FROM documents
JOIN results ON results.number = documents.result
JOIN json_each(coalesce(documents.corrected, results.extraction), '$[{mentions}]') AS each
LEFT JOIN members ON members.document = documents.number AND members.local = json_extract(each.value, '$[{entity}]');
