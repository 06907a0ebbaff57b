<DOC id="NYT_ENG_20160209.0114" type="story">
<HEADLINE>
LARKMERE SHUTS ITS DOORS
</HEADLINE>
<TEXT>
<P>
Larkmere Capital was formally dissolved on Monday, three weeks after a
jury convicted Grant Pellerin of wire fraud.
</P>
<P>
The case turned on the testimony of his nephew, Theo Pellerin, a former
analyst at the firm, who kept copies of two sets of books in a gym
locker.
</P>
<P>
A graduate of Wexcombe College, Grant Pellerin started the fund in 1999
with money borrowed from his father, Armand Pellerin. Judge Ruth
Abernethy is to sentence him in April.
</P>
</TEXT>
</DOC>
