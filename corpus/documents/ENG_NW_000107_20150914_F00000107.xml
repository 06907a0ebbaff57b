<DOC id="ENG_NW_000107_20150914_F00000107">
<DATE_TIME>2015-09-14T21:15:00</DATE_TIME>
<HEADLINE>
Civic Dawn picks Wr&#243;bel as leader
</HEADLINE>
<TEXT>
The centre-right Civic Dawn party elected Katarzyna Wr&#243;bel as its leader on Monday after three rounds of voting at the Vistula Congress Centre.

Wr&#243;bel, a former mayor of Gdansk, defeated Bogdan Trzeciel, who has been a member of the party since its first congress. A practising Catholic, she has promised to leave the abortion law alone and to talk about wages instead.

The party has 31,000 members, half as many as a decade ago. It belongs to the League of Moderate Parties, which sent observers to the vote.

Her husband, Tomasz Wr&#243;bel, is a surgeon and stays away from campaigns.
</TEXT>
</DOC>
