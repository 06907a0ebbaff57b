kbp1
:Entity_05e933ec6d99eb89	type	GPE
:Entity_05e933ec6d99eb89	canonical_mention	"Leeds"	thread:262-266	1.0
:Entity_05e933ec6d99eb89	mention	"Leeds"	thread:262-266	1.0
:Entity_217b1ff77cedfd73	type	GPE
:Entity_217b1ff77cedfd73	canonical_mention	"Aberdeen"	thread:126-133	1.0
:Entity_217b1ff77cedfd73	mention	"Aberdeen"	thread:126-133	1.0
:Entity_2dd2ed62e06c8275	type	PER
:Entity_2dd2ed62e06c8275	canonical_mention	"Maren Holloway"	memo:0-13	1.0
:Entity_2dd2ed62e06c8275	mention	"Maren Holloway"	memo:0-13	1.0
:Entity_2dd2ed62e06c8275	mention	"Maren Holloway"	memo:43-56	1.0
:Entity_2dd2ed62e06c8275	canonical_mention	"Maren Vask"	minutes:0-9	1.0
:Entity_2dd2ed62e06c8275	mention	"Maren Vask"	minutes:0-9	1.0
:Entity_59f6165385f25328	type	PER
:Entity_59f6165385f25328	canonical_mention	"Ysolde Quarrington"	memo:91-108	1.0
:Entity_59f6165385f25328	mention	"Ysolde Quarrington"	memo:91-108	1.0
:Entity_5ed67a9330e3a61e	type	PER
:Entity_5ed67a9330e3a61e	canonical_mention	"Venn"	minutes:95-98	1.0
:Entity_5ed67a9330e3a61e	mention	"Venn"	minutes:95-98	1.0
:Entity_73d0808970a25547	type	GPE
:Entity_73d0808970a25547	canonical_mention	"Dublin"	minutes:112-117	1.0
:Entity_73d0808970a25547	mention	"Dublin"	minutes:112-117	1.0
:Entity_79dc5f085a2a7546	type	ORG
:Entity_79dc5f085a2a7546	canonical_mention	"Tidewell Marine"	memo:66-80	1.0
:Entity_79dc5f085a2a7546	mention	"Tidewell Marine"	memo:66-80	1.0
:Entity_79dc5f085a2a7546	mention	"Tidewell Marine"	memo:126-140	1.0
:Entity_79dc5f085a2a7546	canonical_mention	"Tidewell Marine"	minutes:78-92	1.0
:Entity_79dc5f085a2a7546	mention	"Tidewell Marine"	minutes:78-92	1.0
:Entity_79dc5f085a2a7546	canonical_mention	"Tidewell Marine"	thread:94-108	1.0
:Entity_79dc5f085a2a7546	mention	"Tidewell Marine"	thread:94-108	1.0
:Entity_8ca42099dcbbd6e6	type	PER
:Entity_8ca42099dcbbd6e6	canonical_mention	"gull42"	thread:158-163	1.0
:Entity_8ca42099dcbbd6e6	mention	"gull42"	thread:158-163	1.0
:Entity_93dc98d14e53749e	type	GPE
:Entity_93dc98d14e53749e	canonical_mention	"Bergen"	minutes:20-25	1.0
:Entity_93dc98d14e53749e	mention	"Bergen"	minutes:20-25	1.0
:Entity_a3b8beded6714bf1	type	PER
:Entity_a3b8beded6714bf1	canonical_mention	"Peter Grant"	thread:233-243	1.0
:Entity_a3b8beded6714bf1	mention	"Peter Grant"	thread:233-243	1.0
:Entity_bdafa432571de571	type	PER
:Entity_bdafa432571de571	canonical_mention	"Daniel Reyes"	memo:29-40	1.0
:Entity_bdafa432571de571	mention	"Daniel Reyes"	memo:29-40	1.0
:Entity_c481896539eb4fe5	type	PER
:Entity_c481896539eb4fe5	canonical_mention	"Laura Mills"	thread:206-216	1.0
:Entity_c481896539eb4fe5	mention	"Laura Mills"	thread:206-216	1.0
:Entity_e787e824cfab81a0	type	PER
:Entity_e787e824cfab81a0	canonical_mention	"Ysolde Quarrington"	minutes:28-45	1.0
:Entity_e787e824cfab81a0	mention	"Ysolde Quarrington"	minutes:28-45	1.0
:Entity_f1d6bb4453148ac6	type	PER
:Entity_f1d6bb4453148ac6	canonical_mention	"Orla Venn"	minutes:61-69	1.0
:Entity_f1d6bb4453148ac6	mention	"Orla Venn"	minutes:61-69	1.0
:Entity_fdf4784689e5f907	type	PER
:Entity_fdf4784689e5f907	canonical_mention	"किरण मोदी"	thread:32-40	1.0
:Entity_fdf4784689e5f907	mention	"किरण मोदी"	thread:32-40	1.0
:Entity_2dd2ed62e06c8275	per:cities_of_residence	:Entity_93dc98d14e53749e	minutes:0-26	0.9243
:Entity_93dc98d14e53749e	gpe:residents_of_city	:Entity_2dd2ed62e06c8275	minutes:0-26	0.9243
:Entity_59f6165385f25328	per:employee_or_member_of	:Entity_79dc5f085a2a7546	memo:91-141	0.9452
:Entity_79dc5f085a2a7546	org:employees_or_members	:Entity_59f6165385f25328	memo:91-141	0.9452
:Entity_59f6165385f25328	per:title	"chemist"	memo:115-121,memo:91-141	0.9433
:Entity_5ed67a9330e3a61e	per:city_of_birth	:Entity_73d0808970a25547	minutes:95-118	0.9545
:Entity_73d0808970a25547	gpe:births_in_city	:Entity_5ed67a9330e3a61e	minutes:95-118	0.9545
:Entity_79dc5f085a2a7546	org:city_of_headquarters	:Entity_217b1ff77cedfd73	thread:111-134,thread:94-108	0.9318
:Entity_217b1ff77cedfd73	gpe:headquarters_in_city	:Entity_79dc5f085a2a7546	thread:111-134,thread:94-108	0.9318
:Entity_79dc5f085a2a7546	org:date_founded	"1994-XX-XX"	memo:85-88,memo:43-89	0.9414
:Entity_79dc5f085a2a7546	org:founded_by	:Entity_2dd2ed62e06c8275	memo:43-89	0.9642
:Entity_2dd2ed62e06c8275	per:organizations_founded	:Entity_79dc5f085a2a7546	memo:43-89	0.9642
:Entity_c481896539eb4fe5	per:city_of_birth	:Entity_05e933ec6d99eb89	thread:246-281,thread:206-216	0.9561
:Entity_05e933ec6d99eb89	gpe:births_in_city	:Entity_c481896539eb4fe5	thread:246-281,thread:206-216	0.9561
:Entity_c481896539eb4fe5	per:date_of_birth	"1970-05-04"	thread:271-280,thread:246-281,thread:206-216	0.9526
:Entity_e787e824cfab81a0	per:title	"chemist"	minutes:52-58,minutes:28-59	0.9383
:Entity_f1d6bb4453148ac6	per:employee_or_member_of	:Entity_79dc5f085a2a7546	minutes:61-93	0.9451
:Entity_79dc5f085a2a7546	org:employees_or_members	:Entity_f1d6bb4453148ac6	minutes:61-93	0.9451
:Entity_fdf4784689e5f907	per:employee_or_member_of	:Entity_79dc5f085a2a7546	thread:83-109,thread:32-40	0.9589
:Entity_79dc5f085a2a7546	org:employees_or_members	:Entity_fdf4784689e5f907	thread:83-109,thread:32-40	0.9589
