<DOC id="NYT_ENG_20150404.0031" type="story">
<HEADLINE>
LUCIUS THORNBURY, WHO GAVE THE TRUMPET A WHISPER, IS DEAD
</HEADLINE>
<DATELINE>
NEW ORLEANS
</DATELINE>
<TEXT>
<P>
Lucius Thornbury, a trumpeter whose hushed, unhurried style outlasted
half a dozen fashions in jazz, died on Thursday at his home in New
Orleans. He was 84.
</P>
<P>
The cause was heart failure, said his daughter, Odessa Thornbury.
</P>
<P>
Known on the bandstand as Slow Lou, he was born on Sept. 9, 1930, in
Natchez, Mississippi, and learned to read music in his uncle's funeral
parlor. He joined the Delacroix Sextet in 1955 and stayed until the
group broke up in 1971.
</P>
<P>
Besides his daughter, he is survived by his wife, Pearl, and a grandson,
Marcus Ferrand.
</P>
</TEXT>
</DOC>
