<DOC id="NYT_ENG_20160306.0009" type="story">
<HEADLINE>
PRIYA RAMANATHAN, MARCUS FERRAND
</HEADLINE>
<TEXT>
<P>
Priya Ramanathan and Marcus Ferrand were married Saturday at Marigny
Hall in New Orleans.
</P>
<P>
The bride, 31, is a pediatrician at Bayou Children's Hospital. She
graduated from the Sonoran Institute of Technology. She is the daughter
of Lakshmi Ramanathan and Venkat Ramanathan, who live in Houston.
</P>
<P>
Mr. Ferrand, 33, is the drummer of the Canal Street Ramblers. He is the
son of Odessa Thornbury and a grandson of the late Lucius Thornbury,
whose trumpet was placed on an empty chair.
</P>
</TEXT>
</DOC>
