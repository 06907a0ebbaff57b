<DOC id="ENG_NW_000109_20151003_F00000109">
<DATE_TIME>2015-10-03T18:30:00</DATE_TIME>
<HEADLINE>
Reyes hat-trick lifts Harbour Athletic
</HEADLINE>
<TEXT>
Daniel Reyes scored three times in twenty minutes as Harbour Athletic came from behind to beat Kingsmoor Rovers 4-2 at Saltgate Park on Saturday.

The Colombian striker, who joined Harbour in July, had not scored in his first six games. Reyes, 23, was born in Cali and sold fruit at traffic lights until a scout noticed him.

"I told him to stop thinking," said Harbour coach Bryn Meredith.

Both clubs play in the Northern Counties League, where Kingsmoor are now bottom.
</TEXT>
</DOC>
