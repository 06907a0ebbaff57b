<DOC id="APW_ENG_20150826.0412" type="story">
<HEADLINE>
Climber killed on Mount Harlan
</HEADLINE>
<DATELINE>
ANCHORAGE, Alaska
</DATELINE>
<TEXT>
<P>
Kenji Morisawa, a Japanese mountaineer known for climbing alone and in
winter, was killed by an avalanche in Alaska on Sunday, rescuers said.
</P>
<P>
The 39-year-old had been descending the east ridge of Mount Harlan when
the slope gave way. Bad weather kept helicopters away until Tuesday.
</P>
<P>
Morisawa, a native of Sapporo, had lived in Canada since 2008. His
sister, Yuki Morisawa, said the family would scatter his ashes on the
mountain.
</P>
</TEXT>
</DOC>
