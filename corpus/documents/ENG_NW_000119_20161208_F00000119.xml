<DOC id="ENG_NW_000119_20161208_F00000119">
<DATE_TIME>2016-12-08T16:35:00</DATE_TIME>
<HEADLINE>
Cocoa group sets up research arm as prices slide
</HEADLINE>
<AUTHOR>Kwabena Sarpong, Pieter Daalman</AUTHOR>
<TEXT>
The Tropical Growers Alliance has founded a laboratory, the Pod Health Institute, to fight a virus that has ruined farms across West Africa.

The institute, a division of the TGA, is based in Kumasi, Ghana. Its first director is Abena Owusu, a Ghanaian botanist who studied at Strathmore Technical University.

Inés Valdivieso, who heads the alliance, denied reports that she would step down and return to Quito. Prices have fallen by a quarter since July, and traders in London expect a surplus next year as well.
</TEXT>
</DOC>
