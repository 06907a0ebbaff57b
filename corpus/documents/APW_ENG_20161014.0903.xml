<DOC id="APW_ENG_20161014.0903" type="story">
<HEADLINE>
Fugitive art dealer caught after 9 years
</HEADLINE>
<DATELINE>
SEVILLE, Spain
</DATELINE>
<TEXT>
<P>
An Austrian art dealer who vanished on the eve of his trial has been
found running a bicycle shop, police said Friday.
</P>
<P>
Viktor Haslinger, 66, had been living in Spain under the name Bruno
Keller. He was indicted in Vienna in 2007 for embezzlement and tax
evasion.
</P>
<P>
Officers traced him through birthday cards that he sent to his mother,
Gertrud Haslinger, who is 94. His former wife, Sabine Roth, told the
broadcaster Alpen Radio that she had assumed he was dead.
</P>
</TEXT>
</DOC>
