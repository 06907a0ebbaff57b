<DOC id="ENG_NW_000117_20160902_F00000117">
<DATE_TIME>2016-09-02T09:00:00</DATE_TIME>
<HEADLINE>
Last edition for the Lakeshore Courier
</HEADLINE>
<TEXT>
The Lakeshore Courier printed its final edition and closed for good on Wednesday, leaving a city of 100,000 without a daily newspaper.

The socialist paper, based in Thunder Bay, Ontario, was started by the Dock Workers Federation in 1921 and never quite got used to carrying advertisements.

"We outlived the grain trade, the railway and three buyers," said Aino Koskela, its editor-in-chief since 1994. Koskela, who came to live in Canada as a child, was born in Tampere, Finland.

The archive has been given to the Superior Public Library.
</TEXT>
</DOC>
