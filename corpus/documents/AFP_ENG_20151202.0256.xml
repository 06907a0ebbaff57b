<DOC id="AFP_ENG_20151202.0256" type="story">
<HEADLINE>
Exiled poet Berwari dies in France
</HEADLINE>
<DATELINE>
LYON, Dec 2, 2015
</DATELINE>
<TEXT>
<P>
The Kurdish poet Dilshad Berwari died in a hospital in Lyon yesterday at
the age of 77, his publisher said. He died of lung cancer, which he had
kept secret from all but his family.
</P>
<P>
Born in Iraq in 1938, Berwari was convicted of sedition over a poem of
eleven lines and spent six years in Tell Hamra Prison. He settled in
France in 1983.
</P>
<P>
His son Aram Berwari, a translator, said a last collection would be
published by &#201;ditions du Passeur in the spring.
</P>
</TEXT>
</DOC>
