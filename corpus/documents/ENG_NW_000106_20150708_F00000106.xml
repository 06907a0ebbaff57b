<DOC id="ENG_NW_000106_20150708_F00000106">
<DATE_TIME>2015-07-08T11:00:00</DATE_TIME>
<HEADLINE>
Ghana joins cocoa pact
</HEADLINE>
<AUTHOR>Kwabena Sarpong</AUTHOR>
<TEXT>
Ghana on Wednesday became a member of the Tropical Growers Alliance (TGA), giving the group control of more than a third of the world's cocoa.

The alliance, whose other members are Ecuador, Cameroon and Indonesia, was formed in 2009 to hold prices steady. It has its headquarters in Douala.

"For a century the price was set in Europe," said the TGA's secretary-general, Inés Valdivieso, an Ecuadorian economist. "That century is over."

Nigeria has been invited to join but has so far declined.
</TEXT>
</DOC>
