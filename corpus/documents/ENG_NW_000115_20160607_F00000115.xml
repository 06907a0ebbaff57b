<DOC id="ENG_NW_000115_20160607_F00000115">
<DATE_TIME>2016-06-07T23:50:00</DATE_TIME>
<HEADLINE>
Whitacre vetoes river bill
</HEADLINE>
<TEXT>
Ohio Governor Dale Whitacre vetoed a bill on Tuesday that would have let farms drain more water from the Maumee River, angering many of the people who elected him.

"I was born in Toledo and I remember the summer we couldn't drink from the tap," Whitacre said.

The Buckeye Growers Association, which has 9,500 members, called the veto a betrayal. Its president, Mary Jo Vandekamp, is widely expected to run for the state senate.

The governor's brother, Russell Whitacre, a farmer, had testified in favor of the bill. "Thanksgiving will be interesting," he said.
</TEXT>
</DOC>
