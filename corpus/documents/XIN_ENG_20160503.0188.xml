<DOC id="XIN_ENG_20160503.0188" type="story">
<HEADLINE>
Panel maker opens plant in Brazil
</HEADLINE>
<DATELINE>
RECIFE, May 3
</DATELINE>
<TEXT>
<P>
Jinhai Solar, a Chinese manufacturer of solar panels, opened its first
overseas factory here on Tuesday.
</P>
<P>
The plant will be run by Jinhai do Brasil, a wholly owned unit of the
company, and will hire 800 workers in its first year, said Jinhai vice
president Luo Wenqing.
</P>
<P>
Headquartered in Hangzhou, capital of Zhejiang Province, the firm was
founded by Tao Ruiming in 2001 and has a workforce of 12,000. Its
largest shareholder is the Qiantang Development Bank.
</P>
</TEXT>
</DOC>
