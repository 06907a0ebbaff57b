<DOC id="ENG_NW_000112_20160118_F00000112">
<DATE_TIME>2016-01-18T13:45:00</DATE_TIME>
<HEADLINE>
Port chief arrested in dredging inquiry
</HEADLINE>
<AUTHOR>Kwabena Sarpong</AUTHOR>
<TEXT>
Police in Mombasa arrested Josiah Mwakio, the managing director of the Coastal Harbours Authority, on Monday and charged him with bribery and abuse of office.

The authority, an agency of the Kenyan government, paid for the same channel to be dredged three times in four years, according to an audit.

A cousin of Mwakio, Peter Ndolo, is accused of taking a share of the money and has been charged with forgery. Investigators said that neither man was suspected of smuggling.

Zuhura Mbwana, a spokeswoman for the authority, said ships were docking as normal.
</TEXT>
</DOC>
