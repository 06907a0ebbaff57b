<DOC id="NYT_ENG_20151019.0077" type="story">
<HEADLINE>
A CHEAP TEST FOR BAD WATER
</HEADLINE>
<DATELINE>
TUCSON, Ariz.
</DATELINE>
<TEXT>
<P>
The strip of paper costs four cents and turns violet in the presence of
arsenic. Its maker, Daniel Reyes, a professor at the Sonoran Institute
of Technology, hopes to have a million of them in Bangladesh by spring.
</P>
<P>
Dr. Reyes, 61, grew up in New Mexico, where the family well tasted of
pennies. He earned his doctorate at Wexcombe College and spent the next
thirty years, he said, "making expensive things that nobody needed."
</P>
<P>
The work is paid for by the Amberley Foundation, a Quaker charity based
in Philadelphia.
</P>
</TEXT>
</DOC>
