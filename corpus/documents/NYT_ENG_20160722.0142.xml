<DOC id="NYT_ENG_20160722.0142" type="story">
<HEADLINE>
THE SINGER WHO WALKED AWAY
</HEADLINE>
<TEXT>
<P>
For forty years Vida Castellane did not sing a note in public. Next
week, at 79, she will sing about sixty minutes' worth.
</P>
<P>
The Cuban singer, whose real name is Vidalina Castellanos Ruiz, was a
member of the Delacroix Sextet in its best years. She was married to the
band's founder, the pianist Emile Delacroix, and when he died in a car
crash in Texas in 1971, she locked the piano and took a job in a bank.
</P>
<P>
She now lives in Tampa, Florida, where her neighbors knew her only as a
woman with strong views on hedges. It was her niece, Marisol Vega, who
found the tapes.
</P>
</TEXT>
</DOC>
