<DOC    id="ENG_NW_000104_20150521_F00000104">
<DATE_TIME>2015-05-21T17:22:00</DATE_TIME>
<HEADLINE>
Fund founder charged over missing millions
</HEADLINE>
<TEXT>
Fund founder charged over missing millions

Grant Pellerin, the founder of Larkmere Capital, was charged on Thursday with wire fraud and money laundering after a two-year inquiry into the fund's accounts.

Pellerin, 58, of Greenwich, Connecticut, pleaded not guilty and was released on a $5 million bond. His wife, Camille Pellerin, sat in the second row and left without speaking. She has not been accused of any crime.

"This is an accounting dispute dressed up as a heist," said his lawyer, Naomi Okafor.

Larkmere, which is based in Stamford, said clients could still withdraw their money.
</TEXT>
</DOC>
