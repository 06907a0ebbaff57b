gold

:abena_owusu	type	PER
:abena_owusu	canonical_mention	"Abena Owusu"	ENG_NW_000119_20161208_F00000119:444-454
:abena_owusu	mention	"Abena Owusu"	ENG_NW_000119_20161208_F00000119:444-454
:abena_owusu	per:employee_or_member_of	:pod_health_institute	ENG_NW_000119_20161208_F00000119:422-523,ENG_NW_000119_20161208_F00000119:275-294
:abena_owusu	per:origin	"Ghanaian"	ENG_NW_000119_20161208_F00000119:459-466,ENG_NW_000119_20161208_F00000119:422-523
:abena_owusu	per:schools_attended	:strathmore_technical_university	ENG_NW_000119_20161208_F00000119:422-523
:abena_owusu	per:title	"botanist"	ENG_NW_000119_20161208_F00000119:468-475,ENG_NW_000119_20161208_F00000119:422-523
:abena_owusu	per:title	"director"	ENG_NW_000119_20161208_F00000119:432-439,ENG_NW_000119_20161208_F00000119:422-523
:abena_owusu	per:top_member_employee_of	:pod_health_institute	ENG_NW_000119_20161208_F00000119:422-523,ENG_NW_000119_20161208_F00000119:275-294

:aberdeen	type	GPE
:aberdeen	canonical_mention	"Aberdeen"	ENG_DF_000114_20160413_G00000114:531-538
:aberdeen	mention	"Aberdeen"	ENG_DF_000114_20160413_G00000114:531-538
:aberdeen	canonical_mention	"Aberdeen"	ENG_NW_000101_20150112_F00000101:223-230
:aberdeen	mention	"Aberdeen"	ENG_NW_000101_20150112_F00000101:223-230
:aberdeen	canonical_mention	"Aberdeen"	ENG_NW_000120_20161227_F00000120:302-309
:aberdeen	mention	"Aberdeen"	ENG_NW_000120_20161227_F00000120:302-309
:aberdeen	gpe:headquarters_in_city	:tidewell_marine	ENG_NW_000101_20150112_F00000101:202-346,ENG_NW_000101_20150112_F00000101:348-364
:aberdeen	gpe:residents_of_city	:maren_holloway	ENG_DF_000114_20160413_G00000114:492-601,ENG_DF_000114_20160413_G00000114:261-268

:africa	type	LOC
:africa	canonical_mention	"Africa"	amberley-foundation-about:355-360
:africa	mention	"Africa"	amberley-foundation-about:355-360

:aino_koskela	type	PER
:aino_koskela	canonical_mention	"Aino Koskela"	ENG_NW_000117_20160902_F00000117:515-526
:aino_koskela	mention	"Aino Koskela"	ENG_NW_000117_20160902_F00000117:515-526
:aino_koskela	mention	"Koskela"	ENG_NW_000117_20160902_F00000117:561-567
:aino_koskela	per:city_of_birth	:tampere	ENG_NW_000117_20160902_F00000117:561-637,ENG_NW_000117_20160902_F00000117:515-526
:aino_koskela	per:countries_of_residence	:canada	ENG_NW_000117_20160902_F00000117:561-637,ENG_NW_000117_20160902_F00000117:515-526
:aino_koskela	per:country_of_birth	:finland	ENG_NW_000117_20160902_F00000117:561-637,ENG_NW_000117_20160902_F00000117:515-526
:aino_koskela	per:employee_or_member_of	:lakeshore_courier	ENG_NW_000117_20160902_F00000117:449-559,ENG_NW_000117_20160902_F00000117:119-135
:aino_koskela	per:title	"editor-in-chief"	ENG_NW_000117_20160902_F00000117:533-547,ENG_NW_000117_20160902_F00000117:449-559
:aino_koskela	per:top_member_employee_of	:lakeshore_courier	ENG_NW_000117_20160902_F00000117:449-559,ENG_NW_000117_20160902_F00000117:119-135

:alasdair_munro	type	PER
:alasdair_munro	canonical_mention	"Alasdair Munro"	ENG_NW_000101_20150112_F00000101:762-775
:alasdair_munro	mention	"Alasdair Munro"	ENG_NW_000101_20150112_F00000101:762-775
:alasdair_munro	canonical_mention	"Alasdair Munro"	ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	mention	"Alasdair Munro"	ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	mention	"Alasdair Munro"	ENG_NW_000113_20160412_F00000113:186-199
:alasdair_munro	mention	"Munro"	ENG_NW_000113_20160412_F00000113:395-399
:alasdair_munro	per:age	"81"	ENG_NW_000113_20160412_F00000113:296-297,ENG_NW_000113_20160412_F00000113:186-298
:alasdair_munro	per:cause_of_death	"stroke"	ENG_NW_000113_20160412_F00000113:321-326,ENG_NW_000113_20160412_F00000113:301-392,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:children	:catriona_baird	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:children	:isla_munro	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:cities_of_residence	:stonehaven	ENG_NW_000113_20160412_F00000113:555-611,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:city_of_death	:lisbon	ENG_NW_000113_20160412_F00000113:301-392,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:country_of_death	:portugal	ENG_NW_000113_20160412_F00000113:301-392,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:date_of_death	"2016-04-09"	ENG_NW_000113_20160412_F00000113:331-337,ENG_NW_000113_20160412_F00000113:301-392,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:employee_or_member_of	:tidewell_marine	ENG_NW_000101_20150112_F00000101:762-832,ENG_NW_000101_20150112_F00000101:98-112
:alasdair_munro	per:holds_shares_in	:tidewell_marine	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:115-128,ENG_NW_000113_20160412_F00000113:463-477
:alasdair_munro	per:organizations_founded	:tidewell_marine	ENG_NW_000101_20150112_F00000101:762-832,ENG_NW_000101_20150112_F00000101:98-112
:alasdair_munro	per:schools_attended	:buckhaven_academy	ENG_NW_000113_20160412_F00000113:395-450,ENG_NW_000113_20160412_F00000113:115-128
:alasdair_munro	per:title	"chairman"	ENG_NW_000101_20150112_F00000101:824-831,ENG_NW_000101_20150112_F00000101:762-832
:alasdair_munro	per:top_member_employee_of	:tidewell_marine	ENG_NW_000101_20150112_F00000101:762-832,ENG_NW_000101_20150112_F00000101:98-112

:alaska	type	GPE
:alaska	canonical_mention	"Alaska"	APW_ENG_20150826.0412:122-127
:alaska	mention	"Alaska"	APW_ENG_20150826.0412:122-127
:alaska	mention	"Alaska"	APW_ENG_20150826.0412:261-266
:alaska	gpe:deaths_in_stateorprovince	:kenji_morisawa	APW_ENG_20150826.0412:152-292

:alpen_radio	type	ORG
:alpen_radio	canonical_mention	"Alpen Radio"	APW_ENG_20161014.0903:592-602
:alpen_radio	mention	"Alpen Radio"	APW_ENG_20161014.0903:592-602

:amberley_foundation	type	ORG
:amberley_foundation	canonical_mention	"Amberley Foundation"	NYT_ENG_20151019.0077:616-634
:amberley_foundation	mention	"Amberley Foundation"	NYT_ENG_20151019.0077:616-634
:amberley_foundation	canonical_mention	"Amberley Foundation"	amberley-foundation-about:10-28
:amberley_foundation	mention	"Amberley Foundation"	amberley-foundation-about:10-28
:amberley_foundation	mention	"Amberley Foundation"	amberley-foundation-about:35-53
:amberley_foundation	mention	"Friends Water Fund"	amberley-foundation-about:218-235
:amberley_foundation	canonical_mention	"Amberley Foundation"	edith-amberley-biography:419-437
:amberley_foundation	mention	"Amberley Foundation"	edith-amberley-biography:419-437
:amberley_foundation	canonical_mention	"Amberley Foundation"	wexcombe-alumni-notes:138-156
:amberley_foundation	mention	"Amberley Foundation"	wexcombe-alumni-notes:138-156
:amberley_foundation	org:alternate_names	"Friends Water Fund"	amberley-foundation-about:218-235,amberley-foundation-about:189-236,amberley-foundation-about:10-28
:amberley_foundation	org:city_of_headquarters	:philadelphia	NYT_ENG_20151019.0077:588-675
:amberley_foundation	org:date_founded	"1952-05-03"	amberley-foundation-about:74-83,amberley-foundation-about:31-178,amberley-foundation-about:180-187
:amberley_foundation	org:employees_or_members	:samuel_adeyemi	amberley-foundation-about:363-394,amberley-foundation-about:10-28
:amberley_foundation	org:employees_or_members	:edith_amberley	edith-amberley-biography:403-487,edith-amberley-biography:0-13
:amberley_foundation	org:founded_by	:edith_amberley	amberley-foundation-about:31-178,amberley-foundation-about:180-187
:amberley_foundation	org:member_of	:council_of_relief_agencies	amberley-foundation-about:396-476,amberley-foundation-about:10-28
:amberley_foundation	org:number_of_employees_members	"forty-five"	amberley-foundation-about:302-311,amberley-foundation-about:239-361,amberley-foundation-about:10-28
:amberley_foundation	org:political_religious_affiliation	"Quaker"	NYT_ENG_20151019.0077:639-644,NYT_ENG_20151019.0077:588-675
:amberley_foundation	org:stateorprovince_of_headquarters	:pennsylvania	amberley-foundation-about:239-361,amberley-foundation-about:10-28
:amberley_foundation	org:top_members_employees	:samuel_adeyemi	amberley-foundation-about:363-394,amberley-foundation-about:10-28
:amberley_foundation	org:top_members_employees	:edith_amberley	edith-amberley-biography:403-487,edith-amberley-biography:0-13
:amberley_foundation	org:website	"https://www.amberley.example"	amberley-foundation-about:523-550,amberley-foundation-about:479-551,amberley-foundation-about:10-28

:anchorage	type	GPE
:anchorage	canonical_mention	"ANCHORAGE"	APW_ENG_20150826.0412:111-119
:anchorage	mention	"ANCHORAGE"	APW_ENG_20150826.0412:111-119

:anders_kvist	type	PER
:anders_kvist	canonical_mention	"Anders Kvist"	ENG_DF_000116_20160815_G00000116:536-547
:anders_kvist	mention	"Anders Kvist"	ENG_DF_000116_20160815_G00000116:536-547
:anders_kvist	mention	"Kvist"	ENG_DF_000116_20160815_G00000116:651-655
:anders_kvist	per:charges	"drink driving"	ENG_DF_000116_20160815_G00000116:678-690,ENG_DF_000116_20160815_G00000116:642-701,ENG_DF_000116_20160815_G00000116:536-547
:anders_kvist	per:employee_or_member_of	:kingsmoor_rovers	ENG_DF_000116_20160815_G00000116:505-564,ENG_DF_000116_20160815_G00000116:448-463
:anders_kvist	per:origin	"Danish"	ENG_DF_000116_20160815_G00000116:554-559,ENG_DF_000116_20160815_G00000116:505-564
:anders_kvist	per:title	"goalkeeper"	ENG_DF_000116_20160815_G00000116:525-534,ENG_DF_000116_20160815_G00000116:505-564

:annelies_de_ruiter	type	PER
:annelies_de_ruiter	canonical_mention	"Annelies de Ruiter"	ENG_NW_000102_20150319_F00000102:351-368
:annelies_de_ruiter	mention	"Annelies de Ruiter"	ENG_NW_000102_20150319_F00000102:351-368
:annelies_de_ruiter	canonical_mention	"Annelies de Ruiter"	voltskip-press-release:444-461
:annelies_de_ruiter	mention	"Annelies de Ruiter"	voltskip-press-release:444-461
:annelies_de_ruiter	per:employee_or_member_of	:voltskip	voltskip-press-release:398-495,voltskip-press-release:23-30
:annelies_de_ruiter	per:organizations_founded	:voltskip	ENG_NW_000102_20150319_F00000102:315-441
:annelies_de_ruiter	per:siblings	:joost_de_ruiter	ENG_NW_000102_20150319_F00000102:315-441
:annelies_de_ruiter	per:title	"managing director"	voltskip-press-release:478-494,voltskip-press-release:398-495
:annelies_de_ruiter	per:top_member_employee_of	:voltskip	voltskip-press-release:398-495,voltskip-press-release:23-30

:aram_berwari	type	PER
:aram_berwari	canonical_mention	"Aram Berwari"	AFP_ENG_20151202.0256:520-531
:aram_berwari	mention	"Aram Berwari"	AFP_ENG_20151202.0256:520-531
:aram_berwari	per:parents	:dilshad_berwari	AFP_ENG_20151202.0256:512-631,AFP_ENG_20151202.0256:173-187
:aram_berwari	per:title	"translator"	AFP_ENG_20151202.0256:536-545,AFP_ENG_20151202.0256:512-631

:archive_mole	type	PER
:archive_mole	canonical_mention	"archive_mole"	ENG_DF_000118_20161103_G00000118:386-397
:archive_mole	mention	"archive_mole"	ENG_DF_000118_20161103_G00000118:386-397

:arizona	type	GPE
:arizona	canonical_mention	"Ariz."	NYT_ENG_20151019.0077:115-119
:arizona	mention	"Ariz."	NYT_ENG_20151019.0077:115-119

:armand_pellerin	type	PER
:armand_pellerin	canonical_mention	"Armand Pellerin"	NYT_ENG_20160209.0114:495-509
:armand_pellerin	mention	"Armand Pellerin"	NYT_ENG_20160209.0114:495-509
:armand_pellerin	per:children	:grant_pellerin	NYT_ENG_20160209.0114:386-510

:arrowhead_lumber_company	type	ORG
:arrowhead_lumber_company	canonical_mention	"Arrowhead Lumber Company"	ENG_DF_000118_20161103_G00000118:687-710
:arrowhead_lumber_company	mention	"Arrowhead Lumber Company"	ENG_DF_000118_20161103_G00000118:687-710
:arrowhead_lumber_company	org:date_dissolved	"1932-XX-XX"	ENG_DF_000118_20161103_G00000118:739-742,ENG_DF_000118_20161103_G00000118:713-773,ENG_DF_000118_20161103_G00000118:687-710
:arrowhead_lumber_company	org:employees_or_members	:osvald_brekke	ENG_DF_000118_20161103_G00000118:604-711,ENG_DF_000118_20161103_G00000118:186-198

:asia	type	LOC
:asia	canonical_mention	"Asia"	amberley-foundation-about:346-349
:asia	mention	"Asia"	amberley-foundation-about:346-349

:austria	type	GPE
:austria	canonical_mention	"Austrian"	APW_ENG_20161014.0903:162-169
:austria	mention	"Austrian"	APW_ENG_20161014.0903:162-169

:bangladesh	type	GPE
:bangladesh	canonical_mention	"Bangladesh"	NYT_ENG_20151019.0077:337-346
:bangladesh	mention	"Bangladesh"	NYT_ENG_20151019.0077:337-346

:baton_rouge	type	GPE
:baton_rouge	canonical_mention	"Baton Rouge"	ENG_DF_000103_20150405_G00000103:839-849
:baton_rouge	mention	"Baton Rouge"	ENG_DF_000103_20150405_G00000103:839-849
:baton_rouge	gpe:residents_of_city	:tess_o	ENG_DF_000103_20150405_G00000103:829-905,ENG_DF_000103_20150405_G00000103:592-597

:bayou_children_s_hospital	type	ORG
:bayou_children_s_hospital	canonical_mention	"Bayou Children's Hospital"	NYT_ENG_20160306.0009:248-272
:bayou_children_s_hospital	mention	"Bayou Children's Hospital"	NYT_ENG_20160306.0009:248-272
:bayou_children_s_hospital	org:employees_or_members	:priya_ramanathan	NYT_ENG_20160306.0009:212-273,NYT_ENG_20160306.0009:113-128

:bergen	type	GPE
:bergen	canonical_mention	"Bergen"	ENG_NW_000101_20150112_F00000101:489-494
:bergen	mention	"Bergen"	ENG_NW_000101_20150112_F00000101:489-494
:bergen	gpe:births_in_city	:maren_holloway	ENG_NW_000101_20150112_F00000101:473-563,ENG_NW_000101_20150112_F00000101:263-276

:bluenote_hal	type	PER
:bluenote_hal	canonical_mention	"bluenote_Hal"	ENG_DF_000103_20150405_G00000103:102-113
:bluenote_hal	mention	"bluenote_Hal"	ENG_DF_000103_20150405_G00000103:102-113

:bogdan_trzeciel	type	PER
:bogdan_trzeciel	canonical_mention	"Bogdan Trzeciel"	ENG_NW_000107_20150914_F00000107:354-368
:bogdan_trzeciel	mention	"Bogdan Trzeciel"	ENG_NW_000107_20150914_F00000107:354-368
:bogdan_trzeciel	per:employee_or_member_of	:civic_dawn	ENG_NW_000107_20150914_F00000107:306-430,ENG_NW_000107_20150914_F00000107:98-107

:boilermakers_and_riggers_union	type	ORG
:boilermakers_and_riggers_union	canonical_mention	"Boilermakers and Riggers Union"	ENG_DF_000114_20160413_G00000114:889-918
:boilermakers_and_riggers_union	mention	"Boilermakers and Riggers Union"	ENG_DF_000114_20160413_G00000114:889-918
:boilermakers_and_riggers_union	org:employees_or_members	:granite_jim	ENG_DF_000114_20160413_G00000114:878-953,ENG_DF_000114_20160413_G00000114:110-120

:brazil	type	GPE
:brazil	canonical_mention	"Brazil"	XIN_ENG_20160503.0188:84-89
:brazil	mention	"Brazil"	XIN_ENG_20160503.0188:84-89

:bryn_meredith	type	PER
:bryn_meredith	canonical_mention	"Bryn Meredith"	ENG_NW_000109_20151003_F00000109:532-544
:bryn_meredith	mention	"Bryn Meredith"	ENG_NW_000109_20151003_F00000109:532-544
:bryn_meredith	per:employee_or_member_of	:harbour_athletic	ENG_NW_000109_20151003_F00000109:482-545,ENG_NW_000109_20151003_F00000109:120-135
:bryn_meredith	per:title	"coach"	ENG_NW_000109_20151003_F00000109:526-530,ENG_NW_000109_20151003_F00000109:482-545

:buckeye_growers_association	type	ORG
:buckeye_growers_association	canonical_mention	"Buckeye Growers Association"	ENG_NW_000115_20160607_F00000115:410-436
:buckeye_growers_association	mention	"Buckeye Growers Association"	ENG_NW_000115_20160607_F00000115:410-436
:buckeye_growers_association	org:employees_or_members	:mary_jo_vandekamp	ENG_NW_000115_20160607_F00000115:492-572,ENG_NW_000115_20160607_F00000115:410-436
:buckeye_growers_association	org:number_of_employees_members	"9,500"	ENG_NW_000115_20160607_F00000115:449-453,ENG_NW_000115_20160607_F00000115:406-490
:buckeye_growers_association	org:top_members_employees	:mary_jo_vandekamp	ENG_NW_000115_20160607_F00000115:492-572,ENG_NW_000115_20160607_F00000115:410-436

:buckhaven_academy	type	ORG
:buckhaven_academy	canonical_mention	"Buckhaven Academy"	ENG_NW_000113_20160412_F00000113:406-422
:buckhaven_academy	mention	"Buckhaven Academy"	ENG_NW_000113_20160412_F00000113:406-422
:buckhaven_academy	org:students	:alasdair_munro	ENG_NW_000113_20160412_F00000113:395-450,ENG_NW_000113_20160412_F00000113:115-128

:burlington	type	GPE
:burlington	canonical_mention	"Burlington"	wexcombe-alumni-notes:516-525
:burlington	mention	"Burlington"	wexcombe-alumni-notes:516-525
:burlington	gpe:deaths_in_city	:harold_finch_ames	wexcombe-alumni-notes:391-526

:cali	type	GPE
:cali	canonical_mention	"Cali"	ENG_NW_000109_20151003_F00000109:416-419
:cali	mention	"Cali"	ENG_NW_000109_20151003_F00000109:416-419
:cali	gpe:births_in_city	:daniel_reyes_striker	ENG_NW_000109_20151003_F00000109:393-479,ENG_NW_000109_20151003_F00000109:156-167

:cameroon	type	GPE
:cameroon	canonical_mention	"Cameroon"	ENG_NW_000106_20150708_F00000106:364-371
:cameroon	mention	"Cameroon"	ENG_NW_000106_20150708_F00000106:364-371
:cameroon	gpe:member_of	:tropical_growers_alliance	ENG_NW_000106_20150708_F00000106:317-428,ENG_NW_000106_20150708_F00000106:215-239

:camille_pellerin	type	PER
:camille_pellerin	canonical_mention	"Camille Pellerin"	ENG_NW_000104_20150521_F00000104:478-493
:camille_pellerin	mention	"Camille Pellerin"	ENG_NW_000104_20150521_F00000104:478-493
:camille_pellerin	per:spouse	:grant_pellerin	ENG_NW_000104_20150521_F00000104:468-543,ENG_NW_000104_20150521_F00000104:207-220

:canada	type	GPE
:canada	canonical_mention	"Canada"	APW_ENG_20150826.0412:497-502
:canada	mention	"Canada"	APW_ENG_20150826.0412:497-502
:canada	canonical_mention	"Canada"	ENG_NW_000117_20160902_F00000117:590-595
:canada	mention	"Canada"	ENG_NW_000117_20160902_F00000117:590-595
:canada	gpe:residents_of_country	:aino_koskela	ENG_NW_000117_20160902_F00000117:561-637,ENG_NW_000117_20160902_F00000117:515-526
:canada	gpe:residents_of_country	:kenji_morisawa	APW_ENG_20150826.0412:453-514,APW_ENG_20150826.0412:152-165

:canal_street_ramblers	type	ORG
:canal_street_ramblers	canonical_mention	"Canal Street Ramblers"	ENG_DF_000103_20150405_G00000103:539-559
:canal_street_ramblers	mention	"Canal Street Ramblers"	ENG_DF_000103_20150405_G00000103:539-559
:canal_street_ramblers	canonical_mention	"Canal Street Ramblers"	NYT_ENG_20160306.0009:465-485
:canal_street_ramblers	mention	"Canal Street Ramblers"	NYT_ENG_20160306.0009:465-485
:canal_street_ramblers	org:employees_or_members	:marcus_ferrand	ENG_DF_000103_20150405_G00000103:460-560

:catriona_baird	type	PER
:catriona_baird	canonical_mention	"Catriona Baird"	ENG_NW_000113_20160412_F00000113:771-784
:catriona_baird	mention	"Catriona Baird"	ENG_NW_000113_20160412_F00000113:771-784
:catriona_baird	per:holds_shares_in	:tidewell_marine	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:463-477
:catriona_baird	per:parents	:alasdair_munro	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:115-128
:catriona_baird	per:siblings	:isla_munro	ENG_NW_000113_20160412_F00000113:700-785

:charles_amberley	type	PER
:charles_amberley	canonical_mention	"Charles Amberley"	edith-amberley-biography:329-344
:charles_amberley	mention	"Charles Amberley"	edith-amberley-biography:329-344
:charles_amberley	per:spouse	:edith_amberley	edith-amberley-biography:309-400,edith-amberley-biography:0-13

:china	type	GPE
:china	canonical_mention	"Chinese"	XIN_ENG_20160503.0188:167-173
:china	mention	"Chinese"	XIN_ENG_20160503.0188:167-173
:china	gpe:headquarters_in_country	:jinhai_solar	XIN_ENG_20160503.0188:151-254

:civic_dawn	type	ORG
:civic_dawn	canonical_mention	"Civic Dawn"	ENG_DF_000108_20150916_G00000108:188-197
:civic_dawn	mention	"Civic Dawn"	ENG_DF_000108_20150916_G00000108:188-197
:civic_dawn	canonical_mention	"Civic Dawn"	ENG_NW_000107_20150914_F00000107:98-107
:civic_dawn	mention	"Civic Dawn"	ENG_NW_000107_20150914_F00000107:98-107
:civic_dawn	mention	"Civic Dawn"	ENG_NW_000107_20150914_F00000107:173-182
:civic_dawn	org:employees_or_members	:katarzyna_wrobel	ENG_NW_000107_20150914_F00000107:156-303
:civic_dawn	org:employees_or_members	:bogdan_trzeciel	ENG_NW_000107_20150914_F00000107:306-430,ENG_NW_000107_20150914_F00000107:98-107
:civic_dawn	org:member_of	:league_of_moderate_parties	ENG_NW_000107_20150914_F00000107:598-676,ENG_NW_000107_20150914_F00000107:98-107
:civic_dawn	org:number_of_employees_members	"31,000"	ENG_NW_000107_20150914_F00000107:552-557,ENG_NW_000107_20150914_F00000107:538-596,ENG_NW_000107_20150914_F00000107:98-107
:civic_dawn	org:political_religious_affiliation	"centre-right"	ENG_NW_000107_20150914_F00000107:160-171,ENG_NW_000107_20150914_F00000107:156-303
:civic_dawn	org:top_members_employees	:katarzyna_wrobel	ENG_NW_000107_20150914_F00000107:156-303
:civic_dawn	org:website	"www.civicdawn.example"	ENG_DF_000108_20150916_G00000108:1002-1022,ENG_DF_000108_20150916_G00000108:964-1046,ENG_DF_000108_20150916_G00000108:188-197

:coastal_harbours_authority	type	ORG
:coastal_harbours_authority	canonical_mention	"Coastal Harbours Authority"	ENG_NW_000112_20160118_F00000112:261-286
:coastal_harbours_authority	mention	"Coastal Harbours Authority"	ENG_NW_000112_20160118_F00000112:261-286
:coastal_harbours_authority	org:employees_or_members	:josiah_mwakio	ENG_NW_000112_20160118_F00000112:190-336,ENG_NW_000112_20160118_F00000112:338-347
:coastal_harbours_authority	org:employees_or_members	:zuhura_mbwana	ENG_NW_000112_20160118_F00000112:667-748,ENG_NW_000112_20160118_F00000112:261-286
:coastal_harbours_authority	org:parents	:kenya	ENG_NW_000112_20160118_F00000112:350-489,ENG_NW_000112_20160118_F00000112:261-286
:coastal_harbours_authority	org:top_members_employees	:josiah_mwakio	ENG_NW_000112_20160118_F00000112:190-336,ENG_NW_000112_20160118_F00000112:338-347

:colombia	type	GPE
:colombia	canonical_mention	"Colombian"	ENG_NW_000109_20151003_F00000109:307-315
:colombia	mention	"Colombian"	ENG_NW_000109_20151003_F00000109:307-315

:connecticut	type	GPE
:connecticut	canonical_mention	"Connecticut"	ENG_NW_000104_20150521_F00000104:397-407
:connecticut	mention	"Connecticut"	ENG_NW_000104_20150521_F00000104:397-407
:connecticut	gpe:residents_of_stateorprovince	:grant_pellerin	ENG_NW_000104_20150521_F00000104:369-466,ENG_NW_000104_20150521_F00000104:207-220

:corrigan_blythe	type	ORG
:corrigan_blythe	canonical_mention	"Corrigan &amp; Blythe"	ENG_DF_000105_20160210_G00000105:392-412
:corrigan_blythe	mention	"Corrigan &amp; Blythe"	ENG_DF_000105_20160210_G00000105:392-412
:corrigan_blythe	canonical_mention	"Corrigan &amp; Blythe"	ENG_NW_000101_20150112_F00000101:415-435
:corrigan_blythe	mention	"Corrigan &amp; Blythe"	ENG_NW_000101_20150112_F00000101:415-435
:corrigan_blythe	canonical_mention	"Corrigan &amp; Blythe"	ENG_NW_000110_20151111_F00000110:189-209
:corrigan_blythe	mention	"Corrigan &amp; Blythe"	ENG_NW_000110_20151111_F00000110:189-209
:corrigan_blythe	mention	"Corrigan &amp; Blythe"	ENG_NW_000110_20151111_F00000110:336-356
:corrigan_blythe	mention	"C&amp;B"	ENG_NW_000110_20151111_F00000110:378-384
:corrigan_blythe	mention	"C&amp;B"	ENG_NW_000110_20151111_F00000110:627-633
:corrigan_blythe	org:alternate_names	"C&amp;B"	ENG_NW_000110_20151111_F00000110:378-384,ENG_NW_000110_20151111_F00000110:336-465
:corrigan_blythe	org:city_of_headquarters	:dublin	ENG_NW_000110_20151111_F00000110:336-465
:corrigan_blythe	org:country_of_headquarters	:ireland	ENG_NW_000110_20151111_F00000110:336-465
:corrigan_blythe	org:date_founded	"1887-XX-XX"	ENG_NW_000110_20151111_F00000110:461-464,ENG_NW_000110_20151111_F00000110:336-465
:corrigan_blythe	org:employees_or_members	:declan_foyle	ENG_NW_000110_20151111_F00000110:565-634,ENG_NW_000110_20151111_F00000110:189-209
:corrigan_blythe	org:employees_or_members	:maren_holloway	ENG_NW_000101_20150112_F00000101:367-471,ENG_NW_000101_20150112_F00000101:263-276
:corrigan_blythe	org:employees_or_members	:mbeck77	ENG_DF_000105_20160210_G00000105:380-454,ENG_DF_000105_20160210_G00000105:331-337
:corrigan_blythe	org:shareholders	:declan_foyle	ENG_NW_000110_20151111_F00000110:636-741,ENG_NW_000110_20151111_F00000110:189-209,ENG_NW_000110_20151111_F00000110:597-608
:corrigan_blythe	org:shareholders	:singapore	ENG_NW_000110_20151111_F00000110:636-741,ENG_NW_000110_20151111_F00000110:189-209
:corrigan_blythe	org:subsidiaries	:prairie_mutual	ENG_NW_000110_20151111_F00000110:189-333
:corrigan_blythe	org:top_members_employees	:declan_foyle	ENG_NW_000110_20151111_F00000110:565-634,ENG_NW_000110_20151111_F00000110:189-209

:council_of_relief_agencies	type	ORG
:council_of_relief_agencies	canonical_mention	"Council of Relief Agencies"	amberley-foundation-about:419-444
:council_of_relief_agencies	mention	"Council of Relief Agencies"	amberley-foundation-about:419-444
:council_of_relief_agencies	org:members	:amberley_foundation	amberley-foundation-about:396-476,amberley-foundation-about:10-28

:cuba	type	GPE
:cuba	canonical_mention	"Cuban"	NYT_ENG_20160722.0142:243-247
:cuba	mention	"Cuban"	NYT_ENG_20160722.0142:243-247

:dale_whitacre	type	PER
:dale_whitacre	canonical_mention	"Dale Whitacre"	ENG_NW_000115_20160607_F00000115:158-170
:dale_whitacre	mention	"Whitacre"	ENG_NW_000115_20160607_F00000115:98-105
:dale_whitacre	mention	"Dale Whitacre"	ENG_NW_000115_20160607_F00000115:158-170
:dale_whitacre	mention	"Whitacre"	ENG_NW_000115_20160607_F00000115:390-397
:dale_whitacre	per:city_of_birth	:toledo	ENG_NW_000115_20160607_F00000115:309-403,ENG_NW_000115_20160607_F00000115:158-170
:dale_whitacre	per:employee_or_member_of	:ohio	ENG_NW_000115_20160607_F00000115:144-289,ENG_NW_000115_20160607_F00000115:291-306
:dale_whitacre	per:siblings	:russell_whitacre	ENG_NW_000115_20160607_F00000115:575-661,ENG_NW_000115_20160607_F00000115:158-170
:dale_whitacre	per:statesorprovinces_of_residence	:ohio	ENG_NW_000115_20160607_F00000115:144-289,ENG_NW_000115_20160607_F00000115:291-306
:dale_whitacre	per:title	"Governor"	ENG_NW_000115_20160607_F00000115:149-156,ENG_NW_000115_20160607_F00000115:144-289,ENG_NW_000115_20160607_F00000115:291-306

:daniel_reyes_professor	type	PER
:daniel_reyes_professor	canonical_mention	"Daniel Reyes"	NYT_ENG_20151019.0077:236-247
:daniel_reyes_professor	mention	"Daniel Reyes"	NYT_ENG_20151019.0077:236-247
:daniel_reyes_professor	mention	"Reyes"	NYT_ENG_20151019.0077:372-376
:daniel_reyes_professor	per:age	"61"	NYT_ENG_20151019.0077:379-380,NYT_ENG_20151019.0077:368-445,NYT_ENG_20151019.0077:236-247
:daniel_reyes_professor	per:employee_or_member_of	:sonoran_institute_of_technology	NYT_ENG_20151019.0077:225-357
:daniel_reyes_professor	per:schools_attended	:wexcombe_college	NYT_ENG_20151019.0077:447-577,NYT_ENG_20151019.0077:236-247
:daniel_reyes_professor	per:statesorprovinces_of_residence	:new_mexico	NYT_ENG_20151019.0077:368-445,NYT_ENG_20151019.0077:236-247
:daniel_reyes_professor	per:title	"professor"	NYT_ENG_20151019.0077:252-260,NYT_ENG_20151019.0077:225-357

:daniel_reyes_striker	type	PER
:daniel_reyes_striker	canonical_mention	"Daniel Reyes"	ENG_DF_000116_20160815_G00000116:725-736
:daniel_reyes_striker	mention	"Reyes"	ENG_DF_000116_20160815_G00000116:193-197
:daniel_reyes_striker	mention	"Daniel Reyes"	ENG_DF_000116_20160815_G00000116:725-736
:daniel_reyes_striker	canonical_mention	"Daniel Reyes"	ENG_NW_000109_20151003_F00000109:156-167
:daniel_reyes_striker	mention	"Reyes"	ENG_NW_000109_20151003_F00000109:98-102
:daniel_reyes_striker	mention	"Daniel Reyes"	ENG_NW_000109_20151003_F00000109:156-167
:daniel_reyes_striker	mention	"Reyes"	ENG_NW_000109_20151003_F00000109:393-397
:daniel_reyes_striker	per:age	"23"	ENG_NW_000109_20151003_F00000109:400-401,ENG_NW_000109_20151003_F00000109:393-479,ENG_NW_000109_20151003_F00000109:156-167
:daniel_reyes_striker	per:city_of_birth	:cali	ENG_NW_000109_20151003_F00000109:393-479,ENG_NW_000109_20151003_F00000109:156-167
:daniel_reyes_striker	per:employee_or_member_of	:harbour_athletic	ENG_NW_000109_20151003_F00000109:303-391,ENG_NW_000109_20151003_F00000109:120-135,ENG_NW_000109_20151003_F00000109:156-167
:daniel_reyes_striker	per:origin	"Colombian"	ENG_NW_000109_20151003_F00000109:307-315,ENG_NW_000109_20151003_F00000109:303-391,ENG_NW_000109_20151003_F00000109:156-167
:daniel_reyes_striker	per:title	"striker"	ENG_NW_000109_20151003_F00000109:317-323,ENG_NW_000109_20151003_F00000109:303-391,ENG_NW_000109_20151003_F00000109:156-167

:declan_foyle	type	PER
:declan_foyle	canonical_mention	"Declan Foyle"	ENG_NW_000110_20151111_F00000110:597-608
:declan_foyle	mention	"Declan Foyle"	ENG_NW_000110_20151111_F00000110:597-608
:declan_foyle	mention	"Foyle"	ENG_NW_000110_20151111_F00000110:636-640
:declan_foyle	per:employee_or_member_of	:corrigan_blythe	ENG_NW_000110_20151111_F00000110:565-634,ENG_NW_000110_20151111_F00000110:189-209
:declan_foyle	per:holds_shares_in	:corrigan_blythe	ENG_NW_000110_20151111_F00000110:636-741,ENG_NW_000110_20151111_F00000110:189-209,ENG_NW_000110_20151111_F00000110:597-608
:declan_foyle	per:title	"chairman"	ENG_NW_000110_20151111_F00000110:615-622,ENG_NW_000110_20151111_F00000110:565-634
:declan_foyle	per:top_member_employee_of	:corrigan_blythe	ENG_NW_000110_20151111_F00000110:565-634,ENG_NW_000110_20151111_F00000110:189-209

:delacroix_sextet	type	ORG
:delacroix_sextet	canonical_mention	"Delacroix Sextet"	NYT_ENG_20150404.0031:576-591
:delacroix_sextet	mention	"Delacroix Sextet"	NYT_ENG_20150404.0031:576-591
:delacroix_sextet	canonical_mention	"Delacroix Sextet"	NYT_ENG_20160722.0142:323-338
:delacroix_sextet	mention	"Delacroix Sextet"	NYT_ENG_20160722.0142:323-338
:delacroix_sextet	org:date_dissolved	"1971-XX-XX"	NYT_ENG_20150404.0031:640-643,NYT_ENG_20150404.0031:562-644
:delacroix_sextet	org:employees_or_members	:vida_castellane	NYT_ENG_20160722.0142:239-357,NYT_ENG_20160722.0142:123-137
:delacroix_sextet	org:employees_or_members	:lucius_thornbury	NYT_ENG_20150404.0031:562-644,NYT_ENG_20150404.0031:173-188
:delacroix_sextet	org:founded_by	:emile_delacroix	NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522,NYT_ENG_20160722.0142:323-338

:denmark	type	GPE
:denmark	canonical_mention	"Danish"	ENG_DF_000116_20160815_G00000116:554-559
:denmark	mention	"Danish"	ENG_DF_000116_20160815_G00000116:554-559

:dilshad_berwari	type	PER
:dilshad_berwari	canonical_mention	"Dilshad Berwari"	AFP_ENG_20151202.0256:173-187
:dilshad_berwari	mention	"Berwari"	AFP_ENG_20151202.0256:69-75
:dilshad_berwari	mention	"Dilshad Berwari"	AFP_ENG_20151202.0256:173-187
:dilshad_berwari	mention	"Berwari"	AFP_ENG_20151202.0256:369-375
:dilshad_berwari	per:age	"77"	AFP_ENG_20151202.0256:240-241,AFP_ENG_20151202.0256:156-262
:dilshad_berwari	per:cause_of_death	"lung cancer"	AFP_ENG_20151202.0256:275-285,AFP_ENG_20151202.0256:264-336,AFP_ENG_20151202.0256:173-187
:dilshad_berwari	per:charges	"sedition"	AFP_ENG_20151202.0256:394-401,AFP_ENG_20151202.0256:347-471,AFP_ENG_20151202.0256:173-187
:dilshad_berwari	per:children	:aram_berwari	AFP_ENG_20151202.0256:512-631,AFP_ENG_20151202.0256:173-187
:dilshad_berwari	per:city_of_death	:lyon	AFP_ENG_20151202.0256:156-262
:dilshad_berwari	per:countries_of_residence	:france	AFP_ENG_20151202.0256:473-501,AFP_ENG_20151202.0256:173-187
:dilshad_berwari	per:country_of_birth	:iraq	AFP_ENG_20151202.0256:347-471,AFP_ENG_20151202.0256:173-187
:dilshad_berwari	per:country_of_death	:france	AFP_ENG_20151202.0256:57-90,AFP_ENG_20151202.0256:173-187
:dilshad_berwari	per:date_of_birth	"1938-XX-XX"	AFP_ENG_20151202.0256:363-366,AFP_ENG_20151202.0256:347-471,AFP_ENG_20151202.0256:173-187
:dilshad_berwari	per:date_of_death	"2015-12-01"	AFP_ENG_20151202.0256:216-224,AFP_ENG_20151202.0256:156-262
:dilshad_berwari	per:origin	"Kurdish"	AFP_ENG_20151202.0256:160-166,AFP_ENG_20151202.0256:156-262
:dilshad_berwari	per:title	"poet"	AFP_ENG_20151202.0256:64-67,AFP_ENG_20151202.0256:57-90,AFP_ENG_20151202.0256:173-187

:dock_workers_federation	type	ORG
:dock_workers_federation	canonical_mention	"Dock Workers Federation"	ENG_NW_000117_20160902_F00000117:363-385
:dock_workers_federation	mention	"Dock Workers Federation"	ENG_NW_000117_20160902_F00000117:363-385
:dock_workers_federation	org:organizations_founded	:lakeshore_courier	ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135

:douala	type	GPE
:douala	canonical_mention	"Douala"	ENG_NW_000106_20150708_F00000106:457-462
:douala	mention	"Douala"	ENG_NW_000106_20150708_F00000106:457-462
:douala	gpe:headquarters_in_city	:tropical_growers_alliance	ENG_NW_000106_20150708_F00000106:430-463,ENG_NW_000106_20150708_F00000106:215-239

:dublin	type	GPE
:dublin	canonical_mention	"Dublin"	ENG_NW_000110_20151111_F00000110:405-410
:dublin	mention	"Dublin"	ENG_NW_000110_20151111_F00000110:405-410
:dublin	gpe:headquarters_in_city	:corrigan_blythe	ENG_NW_000110_20151111_F00000110:336-465

:duluth	type	GPE
:duluth	canonical_mention	"Duluth"	ENG_DF_000118_20161103_G00000118:245-250
:duluth	mention	"Duluth"	ENG_DF_000118_20161103_G00000118:245-250
:duluth	canonical_mention	"Duluth"	edith-amberley-biography:132-137
:duluth	mention	"Duluth"	edith-amberley-biography:132-137
:duluth	gpe:births_in_city	:edith_amberley	edith-amberley-biography:96-201,edith-amberley-biography:0-13
:duluth	gpe:deaths_in_city	:osvald_brekke	ENG_DF_000118_20161103_G00000118:165-270

:dunmore_keel_llp	type	ORG
:dunmore_keel_llp	canonical_mention	"Dunmore Keel LLP"	ENG_DF_000105_20160210_G00000105:820-835
:dunmore_keel_llp	mention	"Dunmore Keel LLP"	ENG_DF_000105_20160210_G00000105:820-835
:dunmore_keel_llp	canonical_mention	"Dunmore Keel"	wexcombe-alumni-notes:343-354
:dunmore_keel_llp	mention	"Dunmore Keel"	wexcombe-alumni-notes:343-354
:dunmore_keel_llp	org:employees_or_members	:naomi_okafor	ENG_DF_000105_20160210_G00000105:797-880,ENG_DF_000105_20160210_G00000105:678-689

:ecuador	type	GPE
:ecuador	canonical_mention	"Ecuador"	ENG_NW_000106_20150708_F00000106:355-361
:ecuador	mention	"Ecuador"	ENG_NW_000106_20150708_F00000106:355-361
:ecuador	mention	"Ecuadorian"	ENG_NW_000106_20150708_F00000106:565-574
:ecuador	gpe:member_of	:tropical_growers_alliance	ENG_NW_000106_20150708_F00000106:317-428,ENG_NW_000106_20150708_F00000106:215-239

:edith_amberley	type	PER
:edith_amberley	canonical_mention	"Edith Amberley"	amberley-foundation-about:88-101
:edith_amberley	mention	"Edith Amberley"	amberley-foundation-about:88-101
:edith_amberley	canonical_mention	"Edith Amberley"	edith-amberley-biography:0-13
:edith_amberley	mention	"Edith Amberley"	edith-amberley-biography:0-13
:edith_amberley	mention	"Edith Mae Lindqvist"	edith-amberley-biography:109-127
:edith_amberley	per:alternate_names	"Edith Mae Lindqvist"	edith-amberley-biography:109-127,edith-amberley-biography:96-201,edith-amberley-biography:0-13
:edith_amberley	per:cause_of_death	"pneumonia"	edith-amberley-biography:501-509,edith-amberley-biography:489-571,edith-amberley-biography:0-13
:edith_amberley	per:city_of_birth	:duluth	edith-amberley-biography:96-201,edith-amberley-biography:0-13
:edith_amberley	per:city_of_death	:nairobi	edith-amberley-biography:489-571,edith-amberley-biography:0-13
:edith_amberley	per:country_of_death	:kenya	edith-amberley-biography:489-571,edith-amberley-biography:0-13
:edith_amberley	per:date_of_birth	"1911-02-14"	edith-amberley-biography:16-31,edith-amberley-biography:0-93
:edith_amberley	per:date_of_death	"1998-11-30"	edith-amberley-biography:35-50,edith-amberley-biography:0-93
:edith_amberley	per:employee_or_member_of	:amberley_foundation	edith-amberley-biography:403-487,edith-amberley-biography:0-13
:edith_amberley	per:organizations_founded	:amberley_foundation	amberley-foundation-about:31-178,amberley-foundation-about:180-187
:edith_amberley	per:origin	"American"	edith-amberley-biography:60-67,edith-amberley-biography:0-93
:edith_amberley	per:parents	:nils_lindqvist	edith-amberley-biography:96-201,edith-amberley-biography:0-13
:edith_amberley	per:religion	"Quaker"	edith-amberley-biography:301-306,edith-amberley-biography:203-307,edith-amberley-biography:0-13
:edith_amberley	per:schools_attended	:st_brendan_school_of_nursing	edith-amberley-biography:203-307,edith-amberley-biography:0-13
:edith_amberley	per:spouse	:charles_amberley	edith-amberley-biography:309-400,edith-amberley-biography:0-13
:edith_amberley	per:stateorprovince_of_birth	:minnesota	edith-amberley-biography:96-201,edith-amberley-biography:0-13
:edith_amberley	per:statesorprovinces_of_residence	:pennsylvania	edith-amberley-biography:203-307,edith-amberley-biography:0-13
:edith_amberley	per:title	"nurse"	amberley-foundation-about:106-110,amberley-foundation-about:31-178,amberley-foundation-about:180-187
:edith_amberley	per:title	"philanthropist"	edith-amberley-biography:79-92,edith-amberley-biography:0-93
:edith_amberley	per:top_member_employee_of	:amberley_foundation	edith-amberley-biography:403-487,edith-amberley-biography:0-13

:editions_du_passeur	type	ORG
:editions_du_passeur	canonical_mention	"&#201;ditions du Passeur"	AFP_ENG_20151202.0256:593-616
:editions_du_passeur	mention	"&#201;ditions du Passeur"	AFP_ENG_20151202.0256:593-616

:ellen_prakash	type	PER
:ellen_prakash	canonical_mention	"Ellen Prakash"	ENG_DF_000118_20161103_G00000118:110-122
:ellen_prakash	mention	"Ellen Prakash"	ENG_DF_000118_20161103_G00000118:110-122
:ellen_prakash	mention	"Ellen Prakash"	ENG_DF_000118_20161103_G00000118:797-809
:ellen_prakash	per:other_family	:osvald_brekke	ENG_DF_000118_20161103_G00000118:165-270,ENG_DF_000118_20161103_G00000118:110-122

:ellis_island	type	FAC
:ellis_island	canonical_mention	"Ellis Island"	ENG_DF_000118_20161103_G00000118:559-570
:ellis_island	mention	"Ellis Island"	ENG_DF_000118_20161103_G00000118:559-570

:emile_delacroix	type	PER
:emile_delacroix	canonical_mention	"Emile Delacroix"	NYT_ENG_20160722.0142:410-424
:emile_delacroix	mention	"Emile Delacroix"	NYT_ENG_20160722.0142:410-424
:emile_delacroix	per:cause_of_death	"car crash"	NYT_ENG_20160722.0142:449-457,NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522
:emile_delacroix	per:date_of_death	"1971-XX-XX"	NYT_ENG_20160722.0142:471-474,NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522
:emile_delacroix	per:organizations_founded	:delacroix_sextet	NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522,NYT_ENG_20160722.0142:323-338
:emile_delacroix	per:spouse	:vida_castellane	NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522,NYT_ENG_20160722.0142:123-137
:emile_delacroix	per:stateorprovince_of_death	:texas	NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522
:emile_delacroix	per:title	"pianist"	NYT_ENG_20160722.0142:402-408,NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522

:erik	type	PER
:erik	canonical_mention	"Erik"	ENG_DF_000114_20160413_G00000114:559-562
:erik	mention	"Erik"	ENG_DF_000114_20160413_G00000114:559-562
:erik	per:parents	:maren_holloway	ENG_DF_000114_20160413_G00000114:492-601,ENG_DF_000114_20160413_G00000114:261-268
:erik	per:schools_attended	:rubislaw_grammar_school	ENG_DF_000114_20160413_G00000114:492-601

:europe	type	LOC
:europe	canonical_mention	"Europe"	ENG_NW_000106_20150708_F00000106:502-507
:europe	mention	"Europe"	ENG_NW_000106_20150708_F00000106:502-507

:farid_el_amrani	type	PER
:farid_el_amrani	canonical_mention	"Farid El Amrani"	voltskip-press-release:41-55
:farid_el_amrani	mention	"Farid El Amrani"	voltskip-press-release:41-55
:farid_el_amrani	mention	"Farid El Amrani"	voltskip-press-release:148-162
:farid_el_amrani	mention	"El Amrani"	voltskip-press-release:221-229
:farid_el_amrani	per:country_of_birth	:morocco	voltskip-press-release:308-395,voltskip-press-release:41-55
:farid_el_amrani	per:employee_or_member_of	:jinhai_solar	voltskip-press-release:217-306,voltskip-press-release:41-55
:farid_el_amrani	per:employee_or_member_of	:voltskip	voltskip-press-release:58-205,voltskip-press-release:207-214
:farid_el_amrani	per:schools_attended	:strathmore_technical_university	voltskip-press-release:308-395,voltskip-press-release:41-55
:farid_el_amrani	per:title	"chief technology officer"	voltskip-press-release:190-213,voltskip-press-release:58-205,voltskip-press-release:207-214

:fernhollow	type	PER
:fernhollow	canonical_mention	"fernhollow"	ENG_DF_000111_20151220_G00000111:114-123
:fernhollow	mention	"fernhollow"	ENG_DF_000111_20151220_G00000111:114-123
:fernhollow	per:age	"34"	ENG_DF_000111_20151220_G00000111:195-196,ENG_DF_000111_20151220_G00000111:174-261,ENG_DF_000111_20151220_G00000111:114-123
:fernhollow	per:cities_of_residence	:portland_oregon	ENG_DF_000111_20151220_G00000111:174-261,ENG_DF_000111_20151220_G00000111:114-123
:fernhollow	per:statesorprovinces_of_residence	:oregon	ENG_DF_000111_20151220_G00000111:174-261,ENG_DF_000111_20151220_G00000111:114-123
:fernhollow	per:title	"librarian"	ENG_DF_000111_20151220_G00000111:180-188,ENG_DF_000111_20151220_G00000111:174-261,ENG_DF_000111_20151220_G00000111:114-123

:finland	type	GPE
:finland	canonical_mention	"Finland"	ENG_NW_000117_20160902_F00000117:630-636
:finland	mention	"Finland"	ENG_NW_000117_20160902_F00000117:630-636
:finland	gpe:births_in_country	:aino_koskela	ENG_NW_000117_20160902_F00000117:561-637,ENG_NW_000117_20160902_F00000117:515-526

:fiona_strachan	type	PER
:fiona_strachan	canonical_mention	"Fiona Strachan"	ENG_NW_000101_20150112_F00000101:171-184
:fiona_strachan	mention	"Fiona Strachan"	ENG_NW_000101_20150112_F00000101:171-184
:fiona_strachan	canonical_mention	"Fiona Strachan"	ENG_NW_000102_20150319_F00000102:151-164
:fiona_strachan	mention	"Fiona Strachan"	ENG_NW_000102_20150319_F00000102:151-164
:fiona_strachan	canonical_mention	"Fiona Strachan"	ENG_NW_000113_20160412_F00000113:155-168
:fiona_strachan	mention	"Fiona Strachan"	ENG_NW_000113_20160412_F00000113:155-168

:florida	type	GPE
:florida	canonical_mention	"Florida"	NYT_ENG_20160722.0142:557-563
:florida	mention	"Florida"	NYT_ENG_20160722.0142:557-563
:florida	gpe:residents_of_stateorprovince	:vida_castellane	NYT_ENG_20160722.0142:533-638,NYT_ENG_20160722.0142:123-137

:folake	type	PER
:folake	canonical_mention	"Folake"	wexcombe-alumni-notes:213-218
:folake	mention	"Folake"	wexcombe-alumni-notes:213-218
:folake	per:other_family	:temi	wexcombe-alumni-notes:196-251
:folake	per:spouse	:samuel_adeyemi	wexcombe-alumni-notes:196-251,wexcombe-alumni-notes:44-57

:france	type	GPE
:france	canonical_mention	"France"	AFP_ENG_20151202.0256:85-90
:france	mention	"France"	AFP_ENG_20151202.0256:85-90
:france	mention	"France"	AFP_ENG_20151202.0256:487-492
:france	gpe:deaths_in_country	:dilshad_berwari	AFP_ENG_20151202.0256:57-90,AFP_ENG_20151202.0256:173-187
:france	gpe:residents_of_country	:dilshad_berwari	AFP_ENG_20151202.0256:473-501,AFP_ENG_20151202.0256:173-187

:gdansk	type	GPE
:gdansk	canonical_mention	"Gdansk"	ENG_DF_000108_20150916_G00000108:542-547
:gdansk	mention	"Gdansk"	ENG_DF_000108_20150916_G00000108:542-547
:gdansk	canonical_mention	"Gdansk"	ENG_NW_000107_20150914_F00000107:337-342
:gdansk	mention	"Gdansk"	ENG_NW_000107_20150914_F00000107:337-342
:gdansk	gpe:employees_or_members	:katarzyna_wrobel	ENG_NW_000107_20150914_F00000107:306-430,ENG_NW_000107_20150914_F00000107:198-218
:gdansk	gpe:residents_of_city	:stefan_k	ENG_DF_000108_20150916_G00000108:529-590,ENG_DF_000108_20150916_G00000108:346-353
:gdansk	gpe:residents_of_city	:katarzyna_wrobel	ENG_NW_000107_20150914_F00000107:306-430,ENG_NW_000107_20150914_F00000107:198-218

:gertrud_haslinger	type	PER
:gertrud_haslinger	canonical_mention	"Gertrud Haslinger"	APW_ENG_20161014.0903:511-527
:gertrud_haslinger	mention	"Gertrud Haslinger"	APW_ENG_20161014.0903:511-527
:gertrud_haslinger	per:age	"94"	APW_ENG_20161014.0903:537-538,APW_ENG_20161014.0903:440-539
:gertrud_haslinger	per:children	:viktor_haslinger	APW_ENG_20161014.0903:440-539,APW_ENG_20161014.0903:287-302

:ghana	type	GPE
:ghana	canonical_mention	"Ghana"	ENG_NW_000106_20150708_F00000106:98-102
:ghana	mention	"Ghana"	ENG_NW_000106_20150708_F00000106:98-102
:ghana	mention	"Ghana"	ENG_NW_000106_20150708_F00000106:173-177
:ghana	canonical_mention	"Ghana"	ENG_NW_000119_20161208_F00000119:415-419
:ghana	mention	"Ghana"	ENG_NW_000119_20161208_F00000119:415-419
:ghana	mention	"Ghanaian"	ENG_NW_000119_20161208_F00000119:459-466
:ghana	gpe:headquarters_in_country	:pod_health_institute	ENG_NW_000119_20161208_F00000119:357-420,ENG_NW_000119_20161208_F00000119:275-294
:ghana	gpe:member_of	:tropical_growers_alliance	ENG_NW_000106_20150708_F00000106:173-314

:granite_jim	type	PER
:granite_jim	canonical_mention	"granite_jim"	ENG_DF_000114_20160413_G00000114:110-120
:granite_jim	mention	"granite_jim"	ENG_DF_000114_20160413_G00000114:110-120
:granite_jim	mention	"granite_jim"	ENG_DF_000114_20160413_G00000114:625-635
:granite_jim	per:employee_or_member_of	:boilermakers_and_riggers_union	ENG_DF_000114_20160413_G00000114:878-953,ENG_DF_000114_20160413_G00000114:110-120
:granite_jim	per:employee_or_member_of	:tidewell_marine	ENG_DF_000114_20160413_G00000114:163-251,ENG_DF_000114_20160413_G00000114:110-120
:granite_jim	per:title	"crane operator"	ENG_DF_000114_20160413_G00000114:175-188,ENG_DF_000114_20160413_G00000114:163-251,ENG_DF_000114_20160413_G00000114:110-120

:grant_pellerin	type	PER
:grant_pellerin	canonical_mention	"Pellerin"	ENG_DF_000105_20160210_G00000105:171-178
:grant_pellerin	mention	"Pellerin"	ENG_DF_000105_20160210_G00000105:171-178
:grant_pellerin	canonical_mention	"Grant Pellerin"	ENG_NW_000104_20150521_F00000104:207-220
:grant_pellerin	mention	"Grant Pellerin"	ENG_NW_000104_20150521_F00000104:207-220
:grant_pellerin	mention	"Pellerin"	ENG_NW_000104_20150521_F00000104:369-376
:grant_pellerin	canonical_mention	"Grant Pellerin"	NYT_ENG_20160209.0114:191-204
:grant_pellerin	mention	"Grant Pellerin"	NYT_ENG_20160209.0114:191-204
:grant_pellerin	mention	"Grant Pellerin"	NYT_ENG_20160209.0114:418-431
:grant_pellerin	per:age	"58"	ENG_NW_000104_20150521_F00000104:379-380,ENG_NW_000104_20150521_F00000104:369-466,ENG_NW_000104_20150521_F00000104:207-220
:grant_pellerin	per:charges	"money laundering"	ENG_NW_000104_20150521_F00000104:300-315,ENG_NW_000104_20150521_F00000104:207-349,ENG_NW_000104_20150521_F00000104:351-366
:grant_pellerin	per:charges	"wire fraud"	ENG_NW_000104_20150521_F00000104:285-294,ENG_NW_000104_20150521_F00000104:207-349,ENG_NW_000104_20150521_F00000104:351-366
:grant_pellerin	per:cities_of_residence	:greenwich	ENG_NW_000104_20150521_F00000104:369-466,ENG_NW_000104_20150521_F00000104:207-220
:grant_pellerin	per:organizations_founded	:larkmere_capital	ENG_NW_000104_20150521_F00000104:207-349,ENG_NW_000104_20150521_F00000104:351-366
:grant_pellerin	per:other_family	:theo_pellerin	NYT_ENG_20160209.0114:230-375,NYT_ENG_20160209.0114:191-204
:grant_pellerin	per:parents	:armand_pellerin	NYT_ENG_20160209.0114:386-510
:grant_pellerin	per:schools_attended	:wexcombe_college	NYT_ENG_20160209.0114:386-510
:grant_pellerin	per:spouse	:camille_pellerin	ENG_NW_000104_20150521_F00000104:468-543,ENG_NW_000104_20150521_F00000104:207-220
:grant_pellerin	per:statesorprovinces_of_residence	:connecticut	ENG_NW_000104_20150521_F00000104:369-466,ENG_NW_000104_20150521_F00000104:207-220

:greenwich	type	GPE
:greenwich	canonical_mention	"Greenwich"	ENG_NW_000104_20150521_F00000104:386-394
:greenwich	mention	"Greenwich"	ENG_NW_000104_20150521_F00000104:386-394
:greenwich	gpe:residents_of_city	:grant_pellerin	ENG_NW_000104_20150521_F00000104:369-466,ENG_NW_000104_20150521_F00000104:207-220

:gus_tolliver	type	PER
:gus_tolliver	canonical_mention	"Gus Tolliver"	ENG_DF_000111_20151220_G00000111:337-348
:gus_tolliver	mention	"Gus Tolliver"	ENG_DF_000111_20151220_G00000111:337-348
:gus_tolliver	per:city_of_birth	:portland_maine	ENG_DF_000111_20151220_G00000111:460-514,ENG_DF_000111_20151220_G00000111:337-348
:gus_tolliver	per:spouse	:lorraine	ENG_DF_000111_20151220_G00000111:542-606,ENG_DF_000111_20151220_G00000111:337-348
:gus_tolliver	per:stateorprovince_of_birth	:maine	ENG_DF_000111_20151220_G00000111:460-514,ENG_DF_000111_20151220_G00000111:337-348
:gus_tolliver	per:title	"electrician"	ENG_DF_000111_20151220_G00000111:524-534,ENG_DF_000111_20151220_G00000111:516-540,ENG_DF_000111_20151220_G00000111:337-348

:hangzhou	type	GPE
:hangzhou	canonical_mention	"Hangzhou"	XIN_ENG_20160503.0188:455-462
:hangzhou	mention	"Hangzhou"	XIN_ENG_20160503.0188:455-462
:hangzhou	gpe:headquarters_in_city	:jinhai_solar	XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162

:harbour_athletic	type	ORG
:harbour_athletic	canonical_mention	"Harbour Athletic"	ENG_DF_000116_20160815_G00000116:748-763
:harbour_athletic	mention	"Harbour Athletic"	ENG_DF_000116_20160815_G00000116:748-763
:harbour_athletic	canonical_mention	"Harbour Athletic"	ENG_NW_000109_20151003_F00000109:120-135
:harbour_athletic	mention	"Harbour Athletic"	ENG_NW_000109_20151003_F00000109:120-135
:harbour_athletic	mention	"Harbour Athletic"	ENG_NW_000109_20151003_F00000109:209-224
:harbour_athletic	mention	"Harbour"	ENG_NW_000109_20151003_F00000109:337-343
:harbour_athletic	mention	"Harbour"	ENG_NW_000109_20151003_F00000109:518-524
:harbour_athletic	org:employees_or_members	:bryn_meredith	ENG_NW_000109_20151003_F00000109:482-545,ENG_NW_000109_20151003_F00000109:120-135
:harbour_athletic	org:employees_or_members	:daniel_reyes_striker	ENG_NW_000109_20151003_F00000109:303-391,ENG_NW_000109_20151003_F00000109:120-135,ENG_NW_000109_20151003_F00000109:156-167
:harbour_athletic	org:member_of	:northern_counties_league	ENG_NW_000109_20151003_F00000109:548-627,ENG_NW_000109_20151003_F00000109:120-135

:harold_finch_ames	type	PER
:harold_finch_ames	canonical_mention	"Harold Finch-Ames"	wexcombe-alumni-notes:419-435
:harold_finch_ames	mention	"Harold Finch-Ames"	wexcombe-alumni-notes:419-435
:harold_finch_ames	per:cause_of_death	"leukemia"	wexcombe-alumni-notes:494-501,wexcombe-alumni-notes:391-526
:harold_finch_ames	per:city_of_death	:burlington	wexcombe-alumni-notes:391-526
:harold_finch_ames	per:date_of_death	"2016-08-XX"	wexcombe-alumni-notes:506-511,wexcombe-alumni-notes:391-526
:harold_finch_ames	per:employee_or_member_of	:wexcombe_college	wexcombe-alumni-notes:391-526,wexcombe-alumni-notes:0-15
:harold_finch_ames	per:religion	"Methodist"	wexcombe-alumni-notes:539-547,wexcombe-alumni-notes:528-610,wexcombe-alumni-notes:419-435

:henryk_sobol	type	PER
:henryk_sobol	canonical_mention	"Henryk Sobol"	ENG_DF_000108_20150916_G00000108:864-875
:henryk_sobol	mention	"Henryk Sobol"	ENG_DF_000108_20150916_G00000108:864-875
:henryk_sobol	per:children	:katarzyna_wrobel	ENG_DF_000108_20150916_G00000108:849-962,ENG_DF_000108_20150916_G00000108:161-176
:henryk_sobol	per:title	"welder"	ENG_DF_000108_20150916_G00000108:883-888,ENG_DF_000108_20150916_G00000108:849-962

:houston	type	GPE
:houston	canonical_mention	"Houston"	NYT_ENG_20160306.0009:408-414
:houston	mention	"Houston"	NYT_ENG_20160306.0009:408-414
:houston	gpe:residents_of_city	:lakshmi_ramanathan	NYT_ENG_20160306.0009:331-415
:houston	gpe:residents_of_city	:venkat_ramanathan	NYT_ENG_20160306.0009:331-415

:indexonly	type	PER
:indexonly	canonical_mention	"indexonly"	ENG_DF_000105_20160210_G00000105:117-125
:indexonly	mention	"indexonly"	ENG_DF_000105_20160210_G00000105:117-125
:indexonly	mention	"indexonly"	ENG_DF_000105_20160210_G00000105:523-531

:indonesia	type	GPE
:indonesia	canonical_mention	"Indonesia"	ENG_NW_000106_20150708_F00000106:377-385
:indonesia	mention	"Indonesia"	ENG_NW_000106_20150708_F00000106:377-385
:indonesia	gpe:member_of	:tropical_growers_alliance	ENG_NW_000106_20150708_F00000106:317-428,ENG_NW_000106_20150708_F00000106:215-239

:ines_valdivieso	type	PER
:ines_valdivieso	canonical_mention	"Inés Valdivieso"	ENG_NW_000106_20150708_F00000106:545-559
:ines_valdivieso	mention	"Inés Valdivieso"	ENG_NW_000106_20150708_F00000106:545-559
:ines_valdivieso	canonical_mention	"Inés Valdivieso"	ENG_NW_000119_20161208_F00000119:526-540
:ines_valdivieso	mention	"Inés Valdivieso"	ENG_NW_000119_20161208_F00000119:526-540
:ines_valdivieso	per:employee_or_member_of	:tropical_growers_alliance	ENG_NW_000106_20150708_F00000106:466-585,ENG_NW_000106_20150708_F00000106:215-239
:ines_valdivieso	per:origin	"Ecuadorian"	ENG_NW_000106_20150708_F00000106:565-574,ENG_NW_000106_20150708_F00000106:466-585
:ines_valdivieso	per:title	"economist"	ENG_NW_000106_20150708_F00000106:576-584,ENG_NW_000106_20150708_F00000106:466-585
:ines_valdivieso	per:title	"secretary-general"	ENG_NW_000106_20150708_F00000106:526-542,ENG_NW_000106_20150708_F00000106:466-585
:ines_valdivieso	per:top_member_employee_of	:tropical_growers_alliance	ENG_NW_000106_20150708_F00000106:466-585,ENG_NW_000106_20150708_F00000106:215-239

:inverness	type	GPE
:inverness	canonical_mention	"Inverness"	ENG_NW_000120_20161227_F00000120:472-480
:inverness	mention	"Inverness"	ENG_NW_000120_20161227_F00000120:472-480

:iraq	type	GPE
:iraq	canonical_mention	"Iraq"	AFP_ENG_20151202.0256:355-358
:iraq	mention	"Iraq"	AFP_ENG_20151202.0256:355-358
:iraq	gpe:births_in_country	:dilshad_berwari	AFP_ENG_20151202.0256:347-471,AFP_ENG_20151202.0256:173-187

:ireland	type	GPE
:ireland	canonical_mention	"Ireland"	ENG_NW_000110_20151111_F00000110:413-419
:ireland	mention	"Ireland"	ENG_NW_000110_20151111_F00000110:413-419
:ireland	gpe:headquarters_in_country	:corrigan_blythe	ENG_NW_000110_20151111_F00000110:336-465

:isla_munro	type	PER
:isla_munro	canonical_mention	"Isla Munro"	ENG_NW_000113_20160412_F00000113:756-765
:isla_munro	mention	"Isla Munro"	ENG_NW_000113_20160412_F00000113:756-765
:isla_munro	per:holds_shares_in	:tidewell_marine	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:463-477
:isla_munro	per:parents	:alasdair_munro	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:115-128
:isla_munro	per:siblings	:catriona_baird	ENG_NW_000113_20160412_F00000113:700-785

:japan	type	GPE
:japan	canonical_mention	"Japanese"	APW_ENG_20150826.0412:170-177
:japan	mention	"Japanese"	APW_ENG_20150826.0412:170-177

:jinhai_do_brasil	type	ORG
:jinhai_do_brasil	canonical_mention	"Jinhai do Brasil"	XIN_ENG_20160503.0188:290-305
:jinhai_do_brasil	mention	"Jinhai do Brasil"	XIN_ENG_20160503.0188:290-305
:jinhai_do_brasil	org:parents	:jinhai_solar	XIN_ENG_20160503.0188:265-404,XIN_ENG_20160503.0188:406-427,XIN_ENG_20160503.0188:151-162

:jinhai_solar	type	ORG
:jinhai_solar	canonical_mention	"Jinhai Solar"	XIN_ENG_20160503.0188:151-162
:jinhai_solar	mention	"Jinhai Solar"	XIN_ENG_20160503.0188:151-162
:jinhai_solar	mention	"Jinhai"	XIN_ENG_20160503.0188:394-399
:jinhai_solar	canonical_mention	"Jinhai Solar"	voltskip-press-release:242-253
:jinhai_solar	mention	"Jinhai Solar"	voltskip-press-release:242-253
:jinhai_solar	org:city_of_headquarters	:hangzhou	XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162
:jinhai_solar	org:country_of_headquarters	:china	XIN_ENG_20160503.0188:151-254
:jinhai_solar	org:date_founded	"2001-XX-XX"	XIN_ENG_20160503.0188:534-537,XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162
:jinhai_solar	org:employees_or_members	:farid_el_amrani	voltskip-press-release:217-306,voltskip-press-release:41-55
:jinhai_solar	org:employees_or_members	:luo_wenqing	XIN_ENG_20160503.0188:265-404,XIN_ENG_20160503.0188:406-427,XIN_ENG_20160503.0188:151-162
:jinhai_solar	org:founded_by	:tao_ruiming	XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162
:jinhai_solar	org:number_of_employees_members	"12,000"	XIN_ENG_20160503.0188:562-567,XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162
:jinhai_solar	org:shareholders	:qiantang_development_bank	XIN_ENG_20160503.0188:570-626,XIN_ENG_20160503.0188:151-162
:jinhai_solar	org:stateorprovince_of_headquarters	:zhejiang	XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162
:jinhai_solar	org:subsidiaries	:jinhai_do_brasil	XIN_ENG_20160503.0188:265-404,XIN_ENG_20160503.0188:406-427,XIN_ENG_20160503.0188:151-162

:joost_de_ruiter	type	PER
:joost_de_ruiter	canonical_mention	"Joost de Ruiter"	ENG_NW_000102_20150319_F00000102:387-401
:joost_de_ruiter	mention	"Joost de Ruiter"	ENG_NW_000102_20150319_F00000102:387-401
:joost_de_ruiter	per:organizations_founded	:voltskip	ENG_NW_000102_20150319_F00000102:315-441
:joost_de_ruiter	per:siblings	:annelies_de_ruiter	ENG_NW_000102_20150319_F00000102:315-441

:josiah_mwakio	type	PER
:josiah_mwakio	canonical_mention	"Josiah Mwakio"	ENG_NW_000112_20160118_F00000112:217-229
:josiah_mwakio	mention	"Josiah Mwakio"	ENG_NW_000112_20160118_F00000112:217-229
:josiah_mwakio	mention	"Mwakio"	ENG_NW_000112_20160118_F00000112:504-509
:josiah_mwakio	per:charges	"abuse of office"	ENG_NW_000112_20160118_F00000112:332-346,ENG_NW_000112_20160118_F00000112:190-336,ENG_NW_000112_20160118_F00000112:338-347
:josiah_mwakio	per:charges	"bribery"	ENG_NW_000112_20160118_F00000112:320-326,ENG_NW_000112_20160118_F00000112:190-336,ENG_NW_000112_20160118_F00000112:338-347
:josiah_mwakio	per:employee_or_member_of	:coastal_harbours_authority	ENG_NW_000112_20160118_F00000112:190-336,ENG_NW_000112_20160118_F00000112:338-347
:josiah_mwakio	per:other_family	:peter_ndolo	ENG_NW_000112_20160118_F00000112:492-600,ENG_NW_000112_20160118_F00000112:217-229
:josiah_mwakio	per:title	"managing director"	ENG_NW_000112_20160118_F00000112:236-252,ENG_NW_000112_20160118_F00000112:190-336,ENG_NW_000112_20160118_F00000112:338-347
:josiah_mwakio	per:top_member_employee_of	:coastal_harbours_authority	ENG_NW_000112_20160118_F00000112:190-336,ENG_NW_000112_20160118_F00000112:338-347

:katarzyna_wrobel	type	PER
:katarzyna_wrobel	canonical_mention	"Katarzyna Wróbel"	ENG_DF_000108_20150916_G00000108:161-176
:katarzyna_wrobel	mention	"Katarzyna Wróbel"	ENG_DF_000108_20150916_G00000108:161-176
:katarzyna_wrobel	canonical_mention	"Katarzyna Wr&#243;bel"	ENG_NW_000107_20150914_F00000107:198-218
:katarzyna_wrobel	mention	"Wr&#243;bel"	ENG_NW_000107_20150914_F00000107:115-125
:katarzyna_wrobel	mention	"Katarzyna Wr&#243;bel"	ENG_NW_000107_20150914_F00000107:198-218
:katarzyna_wrobel	mention	"Wr&#243;bel"	ENG_NW_000107_20150914_F00000107:306-316
:katarzyna_wrobel	per:cities_of_residence	:gdansk	ENG_NW_000107_20150914_F00000107:306-430,ENG_NW_000107_20150914_F00000107:198-218
:katarzyna_wrobel	per:employee_or_member_of	:civic_dawn	ENG_NW_000107_20150914_F00000107:156-303
:katarzyna_wrobel	per:employee_or_member_of	:gdansk	ENG_NW_000107_20150914_F00000107:306-430,ENG_NW_000107_20150914_F00000107:198-218
:katarzyna_wrobel	per:parents	:henryk_sobol	ENG_DF_000108_20150916_G00000108:849-962,ENG_DF_000108_20150916_G00000108:161-176
:katarzyna_wrobel	per:religion	"Catholic"	ENG_NW_000107_20150914_F00000107:445-452,ENG_NW_000107_20150914_F00000107:432-535,ENG_NW_000107_20150914_F00000107:198-218
:katarzyna_wrobel	per:spouse	:tomasz_wrobel	ENG_NW_000107_20150914_F00000107:679-754,ENG_NW_000107_20150914_F00000107:198-218
:katarzyna_wrobel	per:title	"leader"	ENG_NW_000107_20150914_F00000107:227-232,ENG_NW_000107_20150914_F00000107:156-303
:katarzyna_wrobel	per:title	"mayor"	ENG_NW_000107_20150914_F00000107:328-332,ENG_NW_000107_20150914_F00000107:306-430,ENG_NW_000107_20150914_F00000107:198-218
:katarzyna_wrobel	per:top_member_employee_of	:civic_dawn	ENG_NW_000107_20150914_F00000107:156-303

:kenji_morisawa	type	PER
:kenji_morisawa	canonical_mention	"Kenji Morisawa"	APW_ENG_20150826.0412:152-165
:kenji_morisawa	mention	"Kenji Morisawa"	APW_ENG_20150826.0412:152-165
:kenji_morisawa	mention	"Morisawa"	APW_ENG_20150826.0412:453-460
:kenji_morisawa	per:age	"39"	APW_ENG_20150826.0412:307-308,APW_ENG_20150826.0412:303-393,APW_ENG_20150826.0412:152-165
:kenji_morisawa	per:cause_of_death	"avalanche"	APW_ENG_20150826.0412:248-256,APW_ENG_20150826.0412:152-292
:kenji_morisawa	per:city_of_birth	:sapporo	APW_ENG_20150826.0412:453-514,APW_ENG_20150826.0412:152-165
:kenji_morisawa	per:countries_of_residence	:canada	APW_ENG_20150826.0412:453-514,APW_ENG_20150826.0412:152-165
:kenji_morisawa	per:date_of_death	"2015-08-23"	APW_ENG_20150826.0412:271-276,APW_ENG_20150826.0412:152-292
:kenji_morisawa	per:origin	"Japanese"	APW_ENG_20150826.0412:170-177,APW_ENG_20150826.0412:152-292
:kenji_morisawa	per:siblings	:yuki_morisawa	APW_ENG_20150826.0412:516-598,APW_ENG_20150826.0412:152-165
:kenji_morisawa	per:stateorprovince_of_death	:alaska	APW_ENG_20150826.0412:152-292
:kenji_morisawa	per:title	"mountaineer"	APW_ENG_20150826.0412:179-189,APW_ENG_20150826.0412:152-292

:kenya	type	GPE
:kenya	canonical_mention	"Kenyan"	ENG_NW_000112_20160118_F00000112:382-387
:kenya	mention	"Kenyan"	ENG_NW_000112_20160118_F00000112:382-387
:kenya	canonical_mention	"Kenya"	edith-amberley-biography:523-527
:kenya	mention	"Kenya"	edith-amberley-biography:523-527
:kenya	gpe:deaths_in_country	:edith_amberley	edith-amberley-biography:489-571,edith-amberley-biography:0-13
:kenya	gpe:subsidiaries	:coastal_harbours_authority	ENG_NW_000112_20160118_F00000112:350-489,ENG_NW_000112_20160118_F00000112:261-286

:kessock_bridge	type	FAC
:kessock_bridge	canonical_mention	"Kessock Bridge"	ENG_NW_000120_20161227_F00000120:200-213
:kessock_bridge	mention	"Kessock Bridge"	ENG_NW_000120_20161227_F00000120:200-213

:kingsmoor_rovers	type	ORG
:kingsmoor_rovers	canonical_mention	"Kingsmoor Rovers"	ENG_DF_000116_20160815_G00000116:448-463
:kingsmoor_rovers	mention	"Kingsmoor"	ENG_DF_000116_20160815_G00000116:159-167
:kingsmoor_rovers	mention	"Kingsmoor Rovers"	ENG_DF_000116_20160815_G00000116:448-463
:kingsmoor_rovers	canonical_mention	"Kingsmoor Rovers"	ENG_NW_000109_20151003_F00000109:251-266
:kingsmoor_rovers	mention	"Kingsmoor Rovers"	ENG_NW_000109_20151003_F00000109:251-266
:kingsmoor_rovers	mention	"Kingsmoor"	ENG_NW_000109_20151003_F00000109:603-611
:kingsmoor_rovers	org:employees_or_members	:anders_kvist	ENG_DF_000116_20160815_G00000116:505-564,ENG_DF_000116_20160815_G00000116:448-463
:kingsmoor_rovers	org:member_of	:northern_counties_league	ENG_NW_000109_20151003_F00000109:548-627,ENG_NW_000109_20151003_F00000109:251-266
:kingsmoor_rovers	org:parents	:pendle_holdings	ENG_DF_000116_20160815_G00000116:422-503

:kumasi	type	GPE
:kumasi	canonical_mention	"Kumasi"	ENG_NW_000119_20161208_F00000119:407-412
:kumasi	mention	"Kumasi"	ENG_NW_000119_20161208_F00000119:407-412
:kumasi	gpe:headquarters_in_city	:pod_health_institute	ENG_NW_000119_20161208_F00000119:357-420,ENG_NW_000119_20161208_F00000119:275-294

:kwabena_sarpong	type	PER
:kwabena_sarpong	canonical_mention	"Kwabena Sarpong"	ENG_NW_000106_20150708_F00000106:141-155
:kwabena_sarpong	mention	"Kwabena Sarpong"	ENG_NW_000106_20150708_F00000106:141-155
:kwabena_sarpong	canonical_mention	"Kwabena Sarpong"	ENG_NW_000112_20160118_F00000112:158-172
:kwabena_sarpong	mention	"Kwabena Sarpong"	ENG_NW_000112_20160118_F00000112:158-172
:kwabena_sarpong	canonical_mention	"Kwabena Sarpong"	ENG_NW_000119_20161208_F00000119:167-181
:kwabena_sarpong	mention	"Kwabena Sarpong"	ENG_NW_000119_20161208_F00000119:167-181

:lakeshore_courier	type	ORG
:lakeshore_courier	canonical_mention	"Lakeshore Courier"	ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	mention	"Lakeshore Courier"	ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	mention	"Lakeshore Courier"	ENG_NW_000117_20160902_F00000117:160-176
:lakeshore_courier	org:city_of_headquarters	:thunder_bay	ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	org:date_dissolved	"2016-08-31"	ENG_NW_000117_20160902_F00000117:227-235,ENG_NW_000117_20160902_F00000117:156-289
:lakeshore_courier	org:date_founded	"1921-XX-XX"	ENG_NW_000117_20160902_F00000117:390-393,ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	org:employees_or_members	:aino_koskela	ENG_NW_000117_20160902_F00000117:449-559,ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	org:founded_by	:dock_workers_federation	ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	org:political_religious_affiliation	"socialist"	ENG_NW_000117_20160902_F00000117:296-304,ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	org:stateorprovince_of_headquarters	:ontario	ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135
:lakeshore_courier	org:top_members_employees	:aino_koskela	ENG_NW_000117_20160902_F00000117:449-559,ENG_NW_000117_20160902_F00000117:119-135

:lakshmi_ramanathan	type	PER
:lakshmi_ramanathan	canonical_mention	"Lakshmi Ramanathan"	NYT_ENG_20160306.0009:354-371
:lakshmi_ramanathan	mention	"Lakshmi Ramanathan"	NYT_ENG_20160306.0009:354-371
:lakshmi_ramanathan	per:children	:priya_ramanathan	NYT_ENG_20160306.0009:331-415,NYT_ENG_20160306.0009:113-128
:lakshmi_ramanathan	per:cities_of_residence	:houston	NYT_ENG_20160306.0009:331-415

:larkmere_capital	type	ORG
:larkmere_capital	canonical_mention	"Larkmere"	ENG_DF_000105_20160210_G00000105:81-88
:larkmere_capital	mention	"Larkmere"	ENG_DF_000105_20160210_G00000105:81-88
:larkmere_capital	canonical_mention	"Larkmere Capital"	ENG_NW_000102_20150319_F00000102:643-658
:larkmere_capital	mention	"Larkmere Capital"	ENG_NW_000102_20150319_F00000102:643-658
:larkmere_capital	canonical_mention	"Larkmere Capital"	ENG_NW_000104_20150521_F00000104:238-253
:larkmere_capital	mention	"Larkmere Capital"	ENG_NW_000104_20150521_F00000104:238-253
:larkmere_capital	mention	"Larkmere"	ENG_NW_000104_20150521_F00000104:672-679
:larkmere_capital	canonical_mention	"Larkmere Capital"	NYT_ENG_20160209.0114:105-120
:larkmere_capital	mention	"LARKMERE"	NYT_ENG_20160209.0114:57-64
:larkmere_capital	mention	"Larkmere Capital"	NYT_ENG_20160209.0114:105-120
:larkmere_capital	org:city_of_headquarters	:stamford	ENG_NW_000104_20150521_F00000104:672-755,ENG_NW_000104_20150521_F00000104:238-253
:larkmere_capital	org:date_dissolved	"2016-02-08"	NYT_ENG_20160209.0114:148-153,NYT_ENG_20160209.0114:105-219
:larkmere_capital	org:date_founded	"1999-XX-XX"	NYT_ENG_20160209.0114:453-456,NYT_ENG_20160209.0114:386-510,NYT_ENG_20160209.0114:105-120
:larkmere_capital	org:employees_or_members	:theo_pellerin	NYT_ENG_20160209.0114:230-375,NYT_ENG_20160209.0114:105-120
:larkmere_capital	org:founded_by	:grant_pellerin	ENG_NW_000104_20150521_F00000104:207-349,ENG_NW_000104_20150521_F00000104:351-366
:larkmere_capital	org:holds_shares_in	:tidewell_marine	ENG_NW_000102_20150319_F00000102:619-751,ENG_NW_000102_20150319_F00000102:198-212

:league_of_moderate_parties	type	ORG
:league_of_moderate_parties	canonical_mention	"League of Moderate Parties"	ENG_NW_000107_20150914_F00000107:616-641
:league_of_moderate_parties	mention	"League of Moderate Parties"	ENG_NW_000107_20150914_F00000107:616-641
:league_of_moderate_parties	org:members	:civic_dawn	ENG_NW_000107_20150914_F00000107:598-676,ENG_NW_000107_20150914_F00000107:98-107

:lisbon	type	GPE
:lisbon	canonical_mention	"Lisbon"	ENG_NW_000113_20160412_F00000113:359-364
:lisbon	mention	"Lisbon"	ENG_NW_000113_20160412_F00000113:359-364
:lisbon	gpe:deaths_in_city	:alasdair_munro	ENG_NW_000113_20160412_F00000113:301-392,ENG_NW_000113_20160412_F00000113:115-128

:london	type	GPE
:london	canonical_mention	"London"	ENG_NW_000119_20161208_F00000119:687-692
:london	mention	"London"	ENG_NW_000119_20161208_F00000119:687-692

:lorraine	type	PER
:lorraine	canonical_mention	"Lorraine"	ENG_DF_000111_20151220_G00000111:550-557
:lorraine	mention	"Lorraine"	ENG_DF_000111_20151220_G00000111:550-557
:lorraine	per:spouse	:gus_tolliver	ENG_DF_000111_20151220_G00000111:542-606,ENG_DF_000111_20151220_G00000111:337-348

:lucius_thornbury	type	PER
:lucius_thornbury	canonical_mention	"Lucius Thornbury"	ENG_DF_000103_20150405_G00000103:59-74
:lucius_thornbury	mention	"Lucius Thornbury"	ENG_DF_000103_20150405_G00000103:59-74
:lucius_thornbury	mention	"Lucius Thornbury"	ENG_DF_000103_20150405_G00000103:172-187
:lucius_thornbury	canonical_mention	"Lucius Thornbury"	NYT_ENG_20150404.0031:173-188
:lucius_thornbury	mention	"LUCIUS THORNBURY"	NYT_ENG_20150404.0031:57-72
:lucius_thornbury	mention	"Lucius Thornbury"	NYT_ENG_20150404.0031:173-188
:lucius_thornbury	mention	"Slow Lou"	NYT_ENG_20150404.0031:440-447
:lucius_thornbury	canonical_mention	"Lucius Thornbury"	NYT_ENG_20160306.0009:549-564
:lucius_thornbury	mention	"Lucius Thornbury"	NYT_ENG_20160306.0009:549-564
:lucius_thornbury	per:age	"84"	NYT_ENG_20150404.0031:326-327,NYT_ENG_20150404.0031:319-328,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:alternate_names	"Slow Lou"	NYT_ENG_20150404.0031:440-447,NYT_ENG_20150404.0031:414-560,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:cause_of_death	"heart failure"	NYT_ENG_20150404.0031:353-365,NYT_ENG_20150404.0031:339-403,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:children	:odessa_thornbury	NYT_ENG_20150404.0031:339-403,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:cities_of_residence	:new_orleans	NYT_ENG_20150404.0031:173-317
:lucius_thornbury	per:city_of_birth	:natchez	NYT_ENG_20150404.0031:414-560,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:city_of_death	:new_orleans	NYT_ENG_20150404.0031:173-317
:lucius_thornbury	per:date_of_birth	"1930-09-09"	NYT_ENG_20150404.0031:465-477,NYT_ENG_20150404.0031:414-560,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:date_of_death	"2015-04-02"	NYT_ENG_20150404.0031:282-289,NYT_ENG_20150404.0031:173-317
:lucius_thornbury	per:employee_or_member_of	:delacroix_sextet	NYT_ENG_20150404.0031:562-644,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:other_family	:marcus_ferrand	NYT_ENG_20150404.0031:655-742,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:spouse	:pearl	NYT_ENG_20150404.0031:655-742,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:stateorprovince_of_birth	:mississippi	NYT_ENG_20150404.0031:414-560,NYT_ENG_20150404.0031:173-188
:lucius_thornbury	per:title	"trumpeter"	NYT_ENG_20150404.0031:193-201,NYT_ENG_20150404.0031:173-317

:luo_wenqing	type	PER
:luo_wenqing	canonical_mention	"Luo Wenqing"	XIN_ENG_20160503.0188:416-426
:luo_wenqing	mention	"Luo Wenqing"	XIN_ENG_20160503.0188:416-426
:luo_wenqing	per:employee_or_member_of	:jinhai_solar	XIN_ENG_20160503.0188:265-404,XIN_ENG_20160503.0188:406-427,XIN_ENG_20160503.0188:151-162
:luo_wenqing	per:title	"vice president"	XIN_ENG_20160503.0188:401-414,XIN_ENG_20160503.0188:265-404,XIN_ENG_20160503.0188:406-427

:lyon	type	GPE
:lyon	canonical_mention	"Lyon"	AFP_ENG_20151202.0256:211-214
:lyon	mention	"LYON"	AFP_ENG_20151202.0256:115-118
:lyon	mention	"Lyon"	AFP_ENG_20151202.0256:211-214
:lyon	gpe:deaths_in_city	:dilshad_berwari	AFP_ENG_20151202.0256:156-262

:maine	type	GPE
:maine	canonical_mention	"Maine"	ENG_DF_000111_20151220_G00000111:509-513
:maine	mention	"Maine"	ENG_DF_000111_20151220_G00000111:509-513
:maine	gpe:births_in_stateorprovince	:gus_tolliver	ENG_DF_000111_20151220_G00000111:460-514,ENG_DF_000111_20151220_G00000111:337-348

:marcus_ferrand	type	PER
:marcus_ferrand	canonical_mention	"Marcus Ferrand"	ENG_DF_000103_20150405_G00000103:473-486
:marcus_ferrand	mention	"Marcus Ferrand"	ENG_DF_000103_20150405_G00000103:473-486
:marcus_ferrand	canonical_mention	"Marcus Ferrand"	NYT_ENG_20150404.0031:728-741
:marcus_ferrand	mention	"Marcus Ferrand"	NYT_ENG_20150404.0031:728-741
:marcus_ferrand	canonical_mention	"Marcus Ferrand"	NYT_ENG_20160306.0009:134-147
:marcus_ferrand	mention	"MARCUS FERRAND"	NYT_ENG_20160306.0009:75-88
:marcus_ferrand	mention	"Marcus Ferrand"	NYT_ENG_20160306.0009:134-147
:marcus_ferrand	mention	"Ferrand"	NYT_ENG_20160306.0009:430-436
:marcus_ferrand	per:age	"33"	NYT_ENG_20160306.0009:439-440,NYT_ENG_20160306.0009:426-486,NYT_ENG_20160306.0009:134-147
:marcus_ferrand	per:employee_or_member_of	:canal_street_ramblers	ENG_DF_000103_20150405_G00000103:460-560
:marcus_ferrand	per:other_family	:lucius_thornbury	NYT_ENG_20150404.0031:655-742,NYT_ENG_20150404.0031:173-188
:marcus_ferrand	per:parents	:odessa_thornbury	NYT_ENG_20160306.0009:488-609,NYT_ENG_20160306.0009:134-147
:marcus_ferrand	per:spouse	:priya_ramanathan	NYT_ENG_20160306.0009:113-201
:marcus_ferrand	per:title	"drummer"	ENG_DF_000103_20150405_G00000103:493-499,ENG_DF_000103_20150405_G00000103:460-560

:maren_holloway	type	PER
:maren_holloway	canonical_mention	"Holloway"	ENG_DF_000114_20160413_G00000114:261-268
:maren_holloway	mention	"Holloway"	ENG_DF_000114_20160413_G00000114:261-268
:maren_holloway	canonical_mention	"Maren Holloway"	ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	mention	"Maren Holloway"	ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	mention	"Holloway"	ENG_NW_000101_20150112_F00000101:367-374
:maren_holloway	canonical_mention	"Maren Holloway"	ENG_NW_000102_20150319_F00000102:541-554
:maren_holloway	mention	"Maren Holloway"	ENG_NW_000102_20150319_F00000102:541-554
:maren_holloway	canonical_mention	"Maren Holloway"	ENG_NW_000113_20160412_F00000113:684-697
:maren_holloway	mention	"Maren Holloway"	ENG_NW_000113_20160412_F00000113:684-697
:maren_holloway	per:age	"52"	ENG_NW_000101_20150112_F00000101:377-378,ENG_NW_000101_20150112_F00000101:367-471,ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	per:children	:erik	ENG_DF_000114_20160413_G00000114:492-601,ENG_DF_000114_20160413_G00000114:261-268
:maren_holloway	per:cities_of_residence	:aberdeen	ENG_DF_000114_20160413_G00000114:492-601,ENG_DF_000114_20160413_G00000114:261-268
:maren_holloway	per:city_of_birth	:bergen	ENG_NW_000101_20150112_F00000101:473-563,ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	per:country_of_birth	:norway	ENG_NW_000101_20150112_F00000101:473-563,ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	per:employee_or_member_of	:corrigan_blythe	ENG_NW_000101_20150112_F00000101:367-471,ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	per:employee_or_member_of	:tidewell_marine	ENG_NW_000101_20150112_F00000101:202-346,ENG_NW_000101_20150112_F00000101:348-364
:maren_holloway	per:schools_attended	:strathmore_technical_university	ENG_NW_000101_20150112_F00000101:473-563,ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	per:title	"chief executive"	ENG_NW_000101_20150112_F00000101:285-299,ENG_NW_000101_20150112_F00000101:202-346,ENG_NW_000101_20150112_F00000101:348-364
:maren_holloway	per:title	"finance director"	ENG_NW_000101_20150112_F00000101:455-470,ENG_NW_000101_20150112_F00000101:367-471,ENG_NW_000101_20150112_F00000101:263-276
:maren_holloway	per:top_member_employee_of	:tidewell_marine	ENG_NW_000101_20150112_F00000101:202-346,ENG_NW_000101_20150112_F00000101:348-364

:marigny_hall	type	FAC
:marigny_hall	canonical_mention	"Marigny Hall"	ENG_DF_000103_20150405_G00000103:223-234
:marigny_hall	mention	"Marigny Hall"	ENG_DF_000103_20150405_G00000103:223-234
:marigny_hall	canonical_mention	"Marigny Hall"	NYT_ENG_20160306.0009:174-185
:marigny_hall	mention	"Marigny Hall"	NYT_ENG_20160306.0009:174-185

:marisol_vega	type	PER
:marisol_vega	canonical_mention	"Marisol Vega"	NYT_ENG_20160722.0142:658-669
:marisol_vega	mention	"Marisol Vega"	NYT_ENG_20160722.0142:658-669
:marisol_vega	per:other_family	:vida_castellane	NYT_ENG_20160722.0142:640-691,NYT_ENG_20160722.0142:123-137

:mary_jo_vandekamp	type	PER
:mary_jo_vandekamp	canonical_mention	"Mary Jo Vandekamp"	ENG_NW_000115_20160607_F00000115:507-523
:mary_jo_vandekamp	mention	"Mary Jo Vandekamp"	ENG_NW_000115_20160607_F00000115:507-523
:mary_jo_vandekamp	per:employee_or_member_of	:buckeye_growers_association	ENG_NW_000115_20160607_F00000115:492-572,ENG_NW_000115_20160607_F00000115:410-436
:mary_jo_vandekamp	per:title	"president"	ENG_NW_000115_20160607_F00000115:496-504,ENG_NW_000115_20160607_F00000115:492-572
:mary_jo_vandekamp	per:top_member_employee_of	:buckeye_growers_association	ENG_NW_000115_20160607_F00000115:492-572,ENG_NW_000115_20160607_F00000115:410-436

:maumee_river	type	LOC
:maumee_river	canonical_mention	"Maumee River"	ENG_NW_000115_20160607_F00000115:249-260
:maumee_river	mention	"Maumee River"	ENG_NW_000115_20160607_F00000115:249-260

:mbeck77	type	PER
:mbeck77	canonical_mention	"mbeck77"	ENG_DF_000105_20160210_G00000105:331-337
:mbeck77	mention	"mbeck77"	ENG_DF_000105_20160210_G00000105:331-337
:mbeck77	mention	"mbeck77"	ENG_DF_000105_20160210_G00000105:735-741
:mbeck77	per:employee_or_member_of	:corrigan_blythe	ENG_DF_000105_20160210_G00000105:380-454,ENG_DF_000105_20160210_G00000105:331-337

:minnesota	type	GPE
:minnesota	canonical_mention	"Minnesota"	ENG_DF_000118_20161103_G00000118:253-261
:minnesota	mention	"Minnesota"	ENG_DF_000118_20161103_G00000118:253-261
:minnesota	canonical_mention	"Minnesota"	edith-amberley-biography:140-148
:minnesota	mention	"Minnesota"	edith-amberley-biography:140-148
:minnesota	gpe:births_in_stateorprovince	:edith_amberley	edith-amberley-biography:96-201,edith-amberley-biography:0-13
:minnesota	gpe:deaths_in_stateorprovince	:osvald_brekke	ENG_DF_000118_20161103_G00000118:165-270

:mississippi	type	GPE
:mississippi	canonical_mention	"Mississippi"	NYT_ENG_20150404.0031:492-502
:mississippi	mention	"Mississippi"	NYT_ENG_20150404.0031:492-502
:mississippi	gpe:births_in_stateorprovince	:lucius_thornbury	NYT_ENG_20150404.0031:414-560,NYT_ENG_20150404.0031:173-188

:mombasa	type	GPE
:mombasa	canonical_mention	"Mombasa"	ENG_NW_000112_20160118_F00000112:200-206
:mombasa	mention	"Mombasa"	ENG_NW_000112_20160118_F00000112:200-206

:morag_b	type	PER
:morag_b	canonical_mention	"Morag B"	ENG_DF_000114_20160413_G00000114:333-339
:morag_b	mention	"Morag B"	ENG_DF_000114_20160413_G00000114:333-339

:morocco	type	GPE
:morocco	canonical_mention	"Morocco"	voltskip-press-release:323-329
:morocco	mention	"Morocco"	voltskip-press-release:323-329
:morocco	gpe:births_in_country	:farid_el_amrani	voltskip-press-release:308-395,voltskip-press-release:41-55

:mount_harlan	type	LOC
:mount_harlan	canonical_mention	"Mount Harlan"	APW_ENG_20150826.0412:75-86
:mount_harlan	mention	"Mount Harlan"	APW_ENG_20150826.0412:75-86
:mount_harlan	mention	"Mount Harlan"	APW_ENG_20150826.0412:357-368

:nairobi	type	GPE
:nairobi	canonical_mention	"Nairobi"	edith-amberley-biography:514-520
:nairobi	mention	"Nairobi"	edith-amberley-biography:514-520
:nairobi	gpe:deaths_in_city	:edith_amberley	edith-amberley-biography:489-571,edith-amberley-biography:0-13

:naomi_okafor	type	PER
:naomi_okafor	canonical_mention	"Naomi Okafor"	ENG_DF_000105_20160210_G00000105:678-689
:naomi_okafor	mention	"Naomi Okafor"	ENG_DF_000105_20160210_G00000105:678-689
:naomi_okafor	mention	"Okafor"	ENG_DF_000105_20160210_G00000105:797-802
:naomi_okafor	canonical_mention	"Naomi Okafor"	ENG_NW_000104_20150521_F00000104:657-668
:naomi_okafor	mention	"Naomi Okafor"	ENG_NW_000104_20150521_F00000104:657-668
:naomi_okafor	canonical_mention	"Naomi Okafor"	wexcombe-alumni-notes:280-291
:naomi_okafor	mention	"Naomi Okafor"	wexcombe-alumni-notes:280-291
:naomi_okafor	per:employee_or_member_of	:dunmore_keel_llp	ENG_DF_000105_20160210_G00000105:797-880,ENG_DF_000105_20160210_G00000105:678-689
:naomi_okafor	per:schools_attended	:wexcombe_college	wexcombe-alumni-notes:254-388,wexcombe-alumni-notes:0-15
:naomi_okafor	per:statesorprovinces_of_residence	:vermont	wexcombe-alumni-notes:254-388
:naomi_okafor	per:title	"lawyer"	ENG_NW_000104_20150521_F00000104:649-654,ENG_NW_000104_20150521_F00000104:585-669
:naomi_okafor	per:title	"partner"	ENG_DF_000105_20160210_G00000105:809-815,ENG_DF_000105_20160210_G00000105:797-880,ENG_DF_000105_20160210_G00000105:678-689

:natchez	type	GPE
:natchez	canonical_mention	"Natchez"	NYT_ENG_20150404.0031:483-489
:natchez	mention	"Natchez"	NYT_ENG_20150404.0031:483-489
:natchez	gpe:births_in_city	:lucius_thornbury	NYT_ENG_20150404.0031:414-560,NYT_ENG_20150404.0031:173-188

:nebraska	type	GPE
:nebraska	canonical_mention	"Nebraska"	ENG_NW_000110_20151111_F00000110:532-539
:nebraska	mention	"Nebraska"	ENG_NW_000110_20151111_F00000110:532-539
:nebraska	gpe:headquarters_in_stateorprovince	:prairie_mutual	ENG_NW_000110_20151111_F00000110:467-562

:netherlands	type	GPE
:netherlands	canonical_mention	"Dutch"	ENG_NW_000102_20150319_F00000102:256-260
:netherlands	mention	"Dutch"	ENG_NW_000102_20150319_F00000102:256-260
:netherlands	gpe:headquarters_in_country	:voltskip	ENG_NW_000102_20150319_F00000102:198-312

:new_mexico	type	GPE
:new_mexico	canonical_mention	"New Mexico"	NYT_ENG_20151019.0077:394-403
:new_mexico	mention	"New Mexico"	NYT_ENG_20151019.0077:394-403
:new_mexico	gpe:residents_of_stateorprovince	:daniel_reyes_professor	NYT_ENG_20151019.0077:368-445,NYT_ENG_20151019.0077:236-247

:new_orleans	type	GPE
:new_orleans	canonical_mention	"New Orleans"	NYT_ENG_20150404.0031:306-316
:new_orleans	mention	"NEW ORLEANS"	NYT_ENG_20150404.0031:138-148
:new_orleans	mention	"New Orleans"	NYT_ENG_20150404.0031:306-316
:new_orleans	canonical_mention	"New Orleans"	NYT_ENG_20160306.0009:190-200
:new_orleans	mention	"New Orleans"	NYT_ENG_20160306.0009:190-200
:new_orleans	gpe:deaths_in_city	:lucius_thornbury	NYT_ENG_20150404.0031:173-317
:new_orleans	gpe:residents_of_city	:lucius_thornbury	NYT_ENG_20150404.0031:173-317

:nigeria	type	GPE
:nigeria	canonical_mention	"Nigeria"	ENG_NW_000106_20150708_F00000106:612-618
:nigeria	mention	"Nigeria"	ENG_NW_000106_20150708_F00000106:612-618

:nils_lindqvist	type	PER
:nils_lindqvist	canonical_mention	"Nils Lindqvist"	edith-amberley-biography:171-184
:nils_lindqvist	mention	"Nils Lindqvist"	edith-amberley-biography:171-184
:nils_lindqvist	per:children	:edith_amberley	edith-amberley-biography:96-201,edith-amberley-biography:0-13
:nils_lindqvist	per:title	"harbor pilot"	edith-amberley-biography:189-200,edith-amberley-biography:96-201

:north_america	type	LOC
:north_america	canonical_mention	"North America"	ENG_NW_000110_20151111_F00000110:320-332
:north_america	mention	"North America"	ENG_NW_000110_20151111_F00000110:320-332

:north_sea	type	LOC
:north_sea	canonical_mention	"North Sea"	ENG_NW_000101_20150112_F00000101:736-744
:north_sea	mention	"North Sea"	ENG_NW_000101_20150112_F00000101:736-744

:northern_counties_league	type	ORG
:northern_counties_league	canonical_mention	"Northern Counties League"	ENG_NW_000109_20151003_F00000109:571-594
:northern_counties_league	mention	"Northern Counties League"	ENG_NW_000109_20151003_F00000109:571-594
:northern_counties_league	org:members	:harbour_athletic	ENG_NW_000109_20151003_F00000109:548-627,ENG_NW_000109_20151003_F00000109:120-135
:northern_counties_league	org:members	:kingsmoor_rovers	ENG_NW_000109_20151003_F00000109:548-627,ENG_NW_000109_20151003_F00000109:251-266

:norway	type	GPE
:norway	canonical_mention	"Norway"	ENG_DF_000118_20161103_G00000118:212-217
:norway	mention	"Norway"	ENG_DF_000118_20161103_G00000118:212-217
:norway	canonical_mention	"Norway"	ENG_NW_000101_20150112_F00000101:497-502
:norway	mention	"Norway"	ENG_NW_000101_20150112_F00000101:497-502
:norway	canonical_mention	"Norway"	ENG_NW_000120_20161227_F00000120:515-520
:norway	mention	"Norway"	ENG_NW_000120_20161227_F00000120:515-520
:norway	gpe:births_in_country	:osvald_brekke	ENG_DF_000118_20161103_G00000118:165-270
:norway	gpe:births_in_country	:maren_holloway	ENG_NW_000101_20150112_F00000101:473-563,ENG_NW_000101_20150112_F00000101:263-276

:odessa_thornbury	type	PER
:odessa_thornbury	canonical_mention	"Odessa Thornbury"	NYT_ENG_20150404.0031:387-402
:odessa_thornbury	mention	"Odessa Thornbury"	NYT_ENG_20150404.0031:387-402
:odessa_thornbury	canonical_mention	"Odessa Thornbury"	NYT_ENG_20160306.0009:505-520
:odessa_thornbury	mention	"Odessa Thornbury"	NYT_ENG_20160306.0009:505-520
:odessa_thornbury	per:children	:marcus_ferrand	NYT_ENG_20160306.0009:488-609,NYT_ENG_20160306.0009:134-147
:odessa_thornbury	per:parents	:lucius_thornbury	NYT_ENG_20150404.0031:339-403,NYT_ENG_20150404.0031:173-188

:ohio	type	GPE
:ohio	canonical_mention	"Ohio"	ENG_NW_000115_20160607_F00000115:144-147
:ohio	mention	"Ohio"	ENG_NW_000115_20160607_F00000115:144-147
:ohio	gpe:employees_or_members	:dale_whitacre	ENG_NW_000115_20160607_F00000115:144-289,ENG_NW_000115_20160607_F00000115:291-306
:ohio	gpe:residents_of_stateorprovince	:dale_whitacre	ENG_NW_000115_20160607_F00000115:144-289,ENG_NW_000115_20160607_F00000115:291-306

:omaha	type	GPE
:omaha	canonical_mention	"Omaha"	ENG_NW_000110_20151111_F00000110:525-529
:omaha	mention	"Omaha"	ENG_NW_000110_20151111_F00000110:525-529
:omaha	gpe:headquarters_in_city	:prairie_mutual	ENG_NW_000110_20151111_F00000110:467-562

:ontario	type	GPE
:ontario	canonical_mention	"Ontario"	ENG_NW_000117_20160902_F00000117:335-341
:ontario	mention	"Ontario"	ENG_NW_000117_20160902_F00000117:335-341
:ontario	gpe:headquarters_in_stateorprovince	:lakeshore_courier	ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135

:oregon	type	GPE
:oregon	canonical_mention	"Oregon"	ENG_DF_000111_20151220_G00000111:223-228
:oregon	mention	"Oregon"	ENG_DF_000111_20151220_G00000111:223-228
:oregon	gpe:residents_of_stateorprovince	:fernhollow	ENG_DF_000111_20151220_G00000111:174-261,ENG_DF_000111_20151220_G00000111:114-123

:osvald_brekke	type	PER
:osvald_brekke	canonical_mention	"Osvald Brekke"	ENG_DF_000118_20161103_G00000118:186-198
:osvald_brekke	mention	"Osvald Brekke"	ENG_DF_000118_20161103_G00000118:186-198
:osvald_brekke	mention	"Oswald Breck"	ENG_DF_000118_20161103_G00000118:626-637
:osvald_brekke	per:alternate_names	"Oswald Breck"	ENG_DF_000118_20161103_G00000118:626-637,ENG_DF_000118_20161103_G00000118:604-711,ENG_DF_000118_20161103_G00000118:186-198
:osvald_brekke	per:city_of_death	:duluth	ENG_DF_000118_20161103_G00000118:165-270
:osvald_brekke	per:country_of_birth	:norway	ENG_DF_000118_20161103_G00000118:165-270
:osvald_brekke	per:date_of_birth	"1879-03-XX"	ENG_DF_000118_20161103_G00000118:222-231,ENG_DF_000118_20161103_G00000118:165-270
:osvald_brekke	per:date_of_death	"1941-XX-XX"	ENG_DF_000118_20161103_G00000118:266-269,ENG_DF_000118_20161103_G00000118:165-270
:osvald_brekke	per:employee_or_member_of	:arrowhead_lumber_company	ENG_DF_000118_20161103_G00000118:604-711,ENG_DF_000118_20161103_G00000118:186-198
:osvald_brekke	per:other_family	:ellen_prakash	ENG_DF_000118_20161103_G00000118:165-270,ENG_DF_000118_20161103_G00000118:110-122
:osvald_brekke	per:religion	"Lutheran"	ENG_DF_000118_20161103_G00000118:304-311,ENG_DF_000118_20161103_G00000118:272-312,ENG_DF_000118_20161103_G00000118:186-198
:osvald_brekke	per:spouse	:ragna	ENG_DF_000118_20161103_G00000118:604-711,ENG_DF_000118_20161103_G00000118:186-198
:osvald_brekke	per:stateorprovince_of_death	:minnesota	ENG_DF_000118_20161103_G00000118:165-270
:osvald_brekke	per:title	"carpenter"	ENG_DF_000118_20161103_G00000118:281-289,ENG_DF_000118_20161103_G00000118:272-312,ENG_DF_000118_20161103_G00000118:186-198

:pearl	type	PER
:pearl	canonical_mention	"Pearl"	NYT_ENG_20150404.0031:705-709
:pearl	mention	"Pearl"	NYT_ENG_20150404.0031:705-709
:pearl	per:spouse	:lucius_thornbury	NYT_ENG_20150404.0031:655-742,NYT_ENG_20150404.0031:173-188

:pendle_holdings	type	ORG
:pendle_holdings	canonical_mention	"Pendle Holdings"	ENG_DF_000116_20160815_G00000116:477-491
:pendle_holdings	mention	"Pendle Holdings"	ENG_DF_000116_20160815_G00000116:477-491
:pendle_holdings	org:subsidiaries	:kingsmoor_rovers	ENG_DF_000116_20160815_G00000116:422-503

:pennsylvania	type	GPE
:pennsylvania	canonical_mention	"Pennsylvania"	amberley-foundation-about:277-288
:pennsylvania	mention	"Pennsylvania"	amberley-foundation-about:277-288
:pennsylvania	canonical_mention	"Pennsylvania"	edith-amberley-biography:268-279
:pennsylvania	mention	"Pennsylvania"	edith-amberley-biography:268-279
:pennsylvania	gpe:headquarters_in_stateorprovince	:amberley_foundation	amberley-foundation-about:239-361,amberley-foundation-about:10-28
:pennsylvania	gpe:residents_of_stateorprovince	:edith_amberley	edith-amberley-biography:203-307,edith-amberley-biography:0-13

:pentland_firth	type	LOC
:pentland_firth	canonical_mention	"Pentland Firth"	ENG_NW_000120_20161227_F00000120:352-365
:pentland_firth	mention	"Pentland Firth"	ENG_NW_000120_20161227_F00000120:352-365

:peter_ndolo	type	PER
:peter_ndolo	canonical_mention	"Peter Ndolo"	ENG_NW_000112_20160118_F00000112:512-522
:peter_ndolo	mention	"Peter Ndolo"	ENG_NW_000112_20160118_F00000112:512-522
:peter_ndolo	per:charges	"forgery"	ENG_NW_000112_20160118_F00000112:593-599,ENG_NW_000112_20160118_F00000112:492-600
:peter_ndolo	per:other_family	:josiah_mwakio	ENG_NW_000112_20160118_F00000112:492-600,ENG_NW_000112_20160118_F00000112:217-229

:philadelphia	type	GPE
:philadelphia	canonical_mention	"Philadelphia"	NYT_ENG_20151019.0077:663-674
:philadelphia	mention	"Philadelphia"	NYT_ENG_20151019.0077:663-674
:philadelphia	canonical_mention	"Philadelphia"	amberley-foundation-about:263-274
:philadelphia	mention	"Philadelphia"	amberley-foundation-about:263-274
:philadelphia	gpe:headquarters_in_city	:amberley_foundation	NYT_ENG_20151019.0077:588-675

:pierogi_pundit	type	PER
:pierogi_pundit	canonical_mention	"pierogi_pundit"	ENG_DF_000108_20150916_G00000108:105-118
:pierogi_pundit	mention	"pierogi_pundit"	ENG_DF_000108_20150916_G00000108:105-118
:pierogi_pundit	mention	"pierogi_pundit"	ENG_DF_000108_20150916_G00000108:614-627

:pieter_daalman	type	PER
:pieter_daalman	canonical_mention	"Pieter Daalman"	ENG_NW_000102_20150319_F00000102:167-180
:pieter_daalman	mention	"Pieter Daalman"	ENG_NW_000102_20150319_F00000102:167-180
:pieter_daalman	canonical_mention	"Pieter Daalman"	ENG_NW_000110_20151111_F00000110:158-171
:pieter_daalman	mention	"Pieter Daalman"	ENG_NW_000110_20151111_F00000110:158-171
:pieter_daalman	canonical_mention	"Pieter Daalman"	ENG_NW_000119_20161208_F00000119:184-197
:pieter_daalman	mention	"Pieter Daalman"	ENG_NW_000119_20161208_F00000119:184-197

:pod_health_institute	type	ORG
:pod_health_institute	canonical_mention	"Pod Health Institute"	ENG_NW_000119_20161208_F00000119:275-294
:pod_health_institute	mention	"Pod Health Institute"	ENG_NW_000119_20161208_F00000119:275-294
:pod_health_institute	org:city_of_headquarters	:kumasi	ENG_NW_000119_20161208_F00000119:357-420,ENG_NW_000119_20161208_F00000119:275-294
:pod_health_institute	org:country_of_headquarters	:ghana	ENG_NW_000119_20161208_F00000119:357-420,ENG_NW_000119_20161208_F00000119:275-294
:pod_health_institute	org:employees_or_members	:abena_owusu	ENG_NW_000119_20161208_F00000119:422-523,ENG_NW_000119_20161208_F00000119:275-294
:pod_health_institute	org:founded_by	:tropical_growers_alliance	ENG_NW_000119_20161208_F00000119:215-354
:pod_health_institute	org:parents	:tropical_growers_alliance	ENG_NW_000119_20161208_F00000119:357-420,ENG_NW_000119_20161208_F00000119:275-294,ENG_NW_000119_20161208_F00000119:219-243
:pod_health_institute	org:top_members_employees	:abena_owusu	ENG_NW_000119_20161208_F00000119:422-523,ENG_NW_000119_20161208_F00000119:275-294

:poland	type	GPE
:poland	canonical_mention	"Poland"	ENG_DF_000108_20150916_G00000108:307-312
:poland	mention	"Poland"	ENG_DF_000108_20150916_G00000108:307-312

:portland_maine	type	GPE
:portland_maine	canonical_mention	"Portland"	ENG_DF_000111_20151220_G00000111:488-495
:portland_maine	mention	"Portland"	ENG_DF_000111_20151220_G00000111:488-495
:portland_maine	gpe:births_in_city	:gus_tolliver	ENG_DF_000111_20151220_G00000111:460-514,ENG_DF_000111_20151220_G00000111:337-348

:portland_oregon	type	GPE
:portland_oregon	canonical_mention	"Portland"	ENG_DF_000111_20151220_G00000111:213-220
:portland_oregon	mention	"Portland"	ENG_DF_000111_20151220_G00000111:213-220
:portland_oregon	gpe:residents_of_city	:fernhollow	ENG_DF_000111_20151220_G00000111:174-261,ENG_DF_000111_20151220_G00000111:114-123

:portugal	type	GPE
:portugal	canonical_mention	"Portugal"	ENG_NW_000113_20160412_F00000113:367-374
:portugal	mention	"Portugal"	ENG_NW_000113_20160412_F00000113:367-374
:portugal	gpe:deaths_in_country	:alasdair_munro	ENG_NW_000113_20160412_F00000113:301-392,ENG_NW_000113_20160412_F00000113:115-128

:prairie_mutual	type	ORG
:prairie_mutual	canonical_mention	"Prairie Mutual"	ENG_NW_000110_20151111_F00000110:266-279
:prairie_mutual	mention	"Prairie Mutual"	ENG_NW_000110_20151111_F00000110:266-279
:prairie_mutual	mention	"Prairie Mutual"	ENG_NW_000110_20151111_F00000110:467-480
:prairie_mutual	org:city_of_headquarters	:omaha	ENG_NW_000110_20151111_F00000110:467-562
:prairie_mutual	org:parents	:corrigan_blythe	ENG_NW_000110_20151111_F00000110:189-333
:prairie_mutual	org:stateorprovince_of_headquarters	:nebraska	ENG_NW_000110_20151111_F00000110:467-562

:priya_ramanathan	type	PER
:priya_ramanathan	canonical_mention	"Priya Ramanathan"	NYT_ENG_20160306.0009:113-128
:priya_ramanathan	mention	"PRIYA RAMANATHAN"	NYT_ENG_20160306.0009:57-72
:priya_ramanathan	mention	"Priya Ramanathan"	NYT_ENG_20160306.0009:113-128
:priya_ramanathan	per:age	"31"	NYT_ENG_20160306.0009:223-224,NYT_ENG_20160306.0009:212-273,NYT_ENG_20160306.0009:113-128
:priya_ramanathan	per:employee_or_member_of	:bayou_children_s_hospital	NYT_ENG_20160306.0009:212-273,NYT_ENG_20160306.0009:113-128
:priya_ramanathan	per:parents	:lakshmi_ramanathan	NYT_ENG_20160306.0009:331-415,NYT_ENG_20160306.0009:113-128
:priya_ramanathan	per:parents	:venkat_ramanathan	NYT_ENG_20160306.0009:331-415,NYT_ENG_20160306.0009:113-128
:priya_ramanathan	per:schools_attended	:sonoran_institute_of_technology	NYT_ENG_20160306.0009:275-329,NYT_ENG_20160306.0009:113-128
:priya_ramanathan	per:spouse	:marcus_ferrand	NYT_ENG_20160306.0009:113-201
:priya_ramanathan	per:title	"pediatrician"	NYT_ENG_20160306.0009:232-243,NYT_ENG_20160306.0009:212-273,NYT_ENG_20160306.0009:113-128

:qiantang_development_bank	type	ORG
:qiantang_development_bank	canonical_mention	"Qiantang Development Bank"	XIN_ENG_20160503.0188:601-625
:qiantang_development_bank	mention	"Qiantang Development Bank"	XIN_ENG_20160503.0188:601-625
:qiantang_development_bank	org:holds_shares_in	:jinhai_solar	XIN_ENG_20160503.0188:570-626,XIN_ENG_20160503.0188:151-162

:quito	type	GPE
:quito	canonical_mention	"Quito"	ENG_NW_000119_20161208_F00000119:621-625
:quito	mention	"Quito"	ENG_NW_000119_20161208_F00000119:621-625

:ragna	type	PER
:ragna	canonical_mention	"Ragna"	ENG_DF_000118_20161103_G00000118:653-657
:ragna	mention	"Ragna"	ENG_DF_000118_20161103_G00000118:653-657
:ragna	per:spouse	:osvald_brekke	ENG_DF_000118_20161103_G00000118:604-711,ENG_DF_000118_20161103_G00000118:186-198

:recife	type	GPE
:recife	canonical_mention	"RECIFE"	XIN_ENG_20160503.0188:114-119
:recife	mention	"RECIFE"	XIN_ENG_20160503.0188:114-119

:reedsplitter	type	PER
:reedsplitter	canonical_mention	"reedsplitter"	ENG_DF_000103_20150405_G00000103:294-305
:reedsplitter	mention	"reedsplitter"	ENG_DF_000103_20150405_G00000103:294-305
:reedsplitter	canonical_mention	"reedsplitter"	ENG_DF_000111_20151220_G00000111:669-680
:reedsplitter	mention	"reedsplitter"	ENG_DF_000111_20151220_G00000111:669-680
:reedsplitter	per:religion	"Buddhist"	ENG_DF_000111_20151220_G00000111:704-711,ENG_DF_000111_20151220_G00000111:698-780,ENG_DF_000111_20151220_G00000111:669-680

:rotterdam	type	GPE
:rotterdam	canonical_mention	"Rotterdam"	ENG_DF_000114_20160413_G00000114:300-308
:rotterdam	mention	"Rotterdam"	ENG_DF_000114_20160413_G00000114:300-308
:rotterdam	canonical_mention	"Rotterdam"	ENG_NW_000102_20150319_F00000102:501-509
:rotterdam	mention	"Rotterdam"	ENG_NW_000102_20150319_F00000102:501-509
:rotterdam	canonical_mention	"ROTTERDAM"	voltskip-press-release:58-66
:rotterdam	mention	"ROTTERDAM"	voltskip-press-release:58-66
:rotterdam	gpe:headquarters_in_city	:voltskip	ENG_NW_000102_20150319_F00000102:443-510,ENG_NW_000102_20150319_F00000102:244-251

:rovertilidie	type	PER
:rovertilidie	canonical_mention	"RoverTilIDie"	ENG_DF_000116_20160815_G00000116:273-284
:rovertilidie	mention	"RoverTilIDie"	ENG_DF_000116_20160815_G00000116:273-284

:rubislaw_grammar_school	type	ORG
:rubislaw_grammar_school	canonical_mention	"Rubislaw Grammar School"	ENG_DF_000114_20160413_G00000114:578-600
:rubislaw_grammar_school	mention	"Rubislaw Grammar School"	ENG_DF_000114_20160413_G00000114:578-600
:rubislaw_grammar_school	org:students	:erik	ENG_DF_000114_20160413_G00000114:492-601

:russell_whitacre	type	PER
:russell_whitacre	canonical_mention	"Russell Whitacre"	ENG_NW_000115_20160607_F00000115:599-614
:russell_whitacre	mention	"Russell Whitacre"	ENG_NW_000115_20160607_F00000115:599-614
:russell_whitacre	per:siblings	:dale_whitacre	ENG_NW_000115_20160607_F00000115:575-661,ENG_NW_000115_20160607_F00000115:158-170
:russell_whitacre	per:title	"farmer"	ENG_NW_000115_20160607_F00000115:619-624,ENG_NW_000115_20160607_F00000115:575-661

:ruth_abernethy	type	PER
:ruth_abernethy	canonical_mention	"Ruth Abernethy"	NYT_ENG_20160209.0114:518-531
:ruth_abernethy	mention	"Ruth Abernethy"	NYT_ENG_20160209.0114:518-531
:ruth_abernethy	per:title	"Judge"	NYT_ENG_20160209.0114:512-516,NYT_ENG_20160209.0114:512-560

:sabine_roth	type	PER
:sabine_roth	canonical_mention	"Sabine Roth"	APW_ENG_20161014.0903:558-568
:sabine_roth	mention	"Sabine Roth"	APW_ENG_20161014.0903:558-568
:sabine_roth	per:spouse	:viktor_haslinger	APW_ENG_20161014.0903:541-636,APW_ENG_20161014.0903:287-302

:saltgate_end	type	PER
:saltgate_end	canonical_mention	"saltgate_end"	ENG_DF_000116_20160815_G00000116:105-116
:saltgate_end	mention	"saltgate_end"	ENG_DF_000116_20160815_G00000116:105-116
:saltgate_end	mention	"saltgate_end"	ENG_DF_000116_20160815_G00000116:588-599

:saltgate_park	type	FAC
:saltgate_park	canonical_mention	"Saltgate Park"	ENG_NW_000109_20151003_F00000109:275-287
:saltgate_park	mention	"Saltgate Park"	ENG_NW_000109_20151003_F00000109:275-287

:samuel_adeyemi	type	PER
:samuel_adeyemi	canonical_mention	"Samuel Adeyemi"	amberley-foundation-about:380-393
:samuel_adeyemi	mention	"Samuel Adeyemi"	amberley-foundation-about:380-393
:samuel_adeyemi	canonical_mention	"Samuel Adeyemi"	wexcombe-alumni-notes:44-57
:samuel_adeyemi	mention	"Samuel Adeyemi"	wexcombe-alumni-notes:44-57
:samuel_adeyemi	per:employee_or_member_of	:amberley_foundation	amberley-foundation-about:363-394,amberley-foundation-about:10-28
:samuel_adeyemi	per:other_family	:temi	wexcombe-alumni-notes:196-251,wexcombe-alumni-notes:44-57
:samuel_adeyemi	per:schools_attended	:wexcombe_college	wexcombe-alumni-notes:44-182,wexcombe-alumni-notes:184-194,wexcombe-alumni-notes:0-15
:samuel_adeyemi	per:spouse	:folake	wexcombe-alumni-notes:196-251,wexcombe-alumni-notes:44-57
:samuel_adeyemi	per:title	"president"	amberley-foundation-about:367-375,amberley-foundation-about:363-394
:samuel_adeyemi	per:top_member_employee_of	:amberley_foundation	amberley-foundation-about:363-394,amberley-foundation-about:10-28

:sapporo	type	GPE
:sapporo	canonical_mention	"Sapporo"	APW_ENG_20150826.0412:475-481
:sapporo	mention	"Sapporo"	APW_ENG_20150826.0412:475-481
:sapporo	gpe:births_in_city	:kenji_morisawa	APW_ENG_20150826.0412:453-514,APW_ENG_20150826.0412:152-165

:scotland	type	GPE
:scotland	canonical_mention	"Scotland"	ENG_NW_000113_20160412_F00000113:272-279
:scotland	mention	"Scotland"	ENG_NW_000113_20160412_F00000113:272-279
:scotland	canonical_mention	"Scotland"	ENG_NW_000120_20161227_F00000120:264-271
:scotland	mention	"Scotland"	ENG_NW_000120_20161227_F00000120:264-271

:seville	type	GPE
:seville	canonical_mention	"SEVILLE"	APW_ENG_20161014.0903:121-127
:seville	mention	"SEVILLE"	APW_ENG_20161014.0903:121-127

:singapore	type	GPE
:singapore	canonical_mention	"Singapore"	ENG_NW_000110_20151111_F00000110:708-716
:singapore	mention	"Singapore"	ENG_NW_000110_20151111_F00000110:708-716
:singapore	gpe:holds_shares_in	:corrigan_blythe	ENG_NW_000110_20151111_F00000110:636-741,ENG_NW_000110_20151111_F00000110:189-209

:sonoran_institute_of_technology	type	ORG
:sonoran_institute_of_technology	canonical_mention	"Sonoran Institute of Technology"	NYT_ENG_20151019.0077:269-299
:sonoran_institute_of_technology	mention	"Sonoran Institute of Technology"	NYT_ENG_20151019.0077:269-299
:sonoran_institute_of_technology	canonical_mention	"Sonoran Institute of Technology"	NYT_ENG_20160306.0009:298-328
:sonoran_institute_of_technology	mention	"Sonoran Institute of Technology"	NYT_ENG_20160306.0009:298-328
:sonoran_institute_of_technology	org:employees_or_members	:daniel_reyes_professor	NYT_ENG_20151019.0077:225-357
:sonoran_institute_of_technology	org:students	:priya_ramanathan	NYT_ENG_20160306.0009:275-329,NYT_ENG_20160306.0009:113-128

:spain	type	GPE
:spain	canonical_mention	"Spain"	APW_ENG_20161014.0903:130-134
:spain	mention	"Spain"	APW_ENG_20161014.0903:130-134
:spain	mention	"Spain"	APW_ENG_20161014.0903:328-332
:spain	gpe:residents_of_country	:viktor_haslinger	APW_ENG_20161014.0903:287-361

:st_brendan_school_of_nursing	type	ORG
:st_brendan_school_of_nursing	canonical_mention	"St. Brendan School of Nursing"	edith-amberley-biography:225-253
:st_brendan_school_of_nursing	mention	"St. Brendan School of Nursing"	edith-amberley-biography:225-253
:st_brendan_school_of_nursing	org:students	:edith_amberley	edith-amberley-biography:203-307,edith-amberley-biography:0-13

:stamford	type	GPE
:stamford	canonical_mention	"Stamford"	ENG_NW_000104_20150521_F00000104:700-707
:stamford	mention	"Stamford"	ENG_NW_000104_20150521_F00000104:700-707
:stamford	gpe:headquarters_in_city	:larkmere_capital	ENG_NW_000104_20150521_F00000104:672-755,ENG_NW_000104_20150521_F00000104:238-253

:stefan_k	type	PER
:stefan_k	canonical_mention	"Stefan_K"	ENG_DF_000108_20150916_G00000108:346-353
:stefan_k	mention	"Stefan_K"	ENG_DF_000108_20150916_G00000108:346-353
:stefan_k	per:cities_of_residence	:gdansk	ENG_DF_000108_20150916_G00000108:529-590,ENG_DF_000108_20150916_G00000108:346-353

:stonehaven	type	GPE
:stonehaven	canonical_mention	"Stonehaven"	ENG_NW_000113_20160412_F00000113:601-610
:stonehaven	mention	"Stonehaven"	ENG_NW_000113_20160412_F00000113:601-610
:stonehaven	gpe:residents_of_city	:alasdair_munro	ENG_NW_000113_20160412_F00000113:555-611,ENG_NW_000113_20160412_F00000113:115-128

:strathmore_technical_university	type	ORG
:strathmore_technical_university	canonical_mention	"Strathmore Technical University"	ENG_NW_000101_20150112_F00000101:532-562
:strathmore_technical_university	mention	"Strathmore Technical University"	ENG_NW_000101_20150112_F00000101:532-562
:strathmore_technical_university	canonical_mention	"Strathmore Technical University"	ENG_NW_000119_20161208_F00000119:492-522
:strathmore_technical_university	mention	"Strathmore Technical University"	ENG_NW_000119_20161208_F00000119:492-522
:strathmore_technical_university	canonical_mention	"Strathmore Technical University"	voltskip-press-release:364-394
:strathmore_technical_university	mention	"Strathmore Technical University"	voltskip-press-release:364-394
:strathmore_technical_university	org:students	:farid_el_amrani	voltskip-press-release:308-395,voltskip-press-release:41-55
:strathmore_technical_university	org:students	:maren_holloway	ENG_NW_000101_20150112_F00000101:473-563,ENG_NW_000101_20150112_F00000101:263-276
:strathmore_technical_university	org:students	:abena_owusu	ENG_NW_000119_20161208_F00000119:422-523

:superior_public_library	type	ORG
:superior_public_library	canonical_mention	"Superior Public Library"	ENG_NW_000117_20160902_F00000117:674-696
:superior_public_library	mention	"Superior Public Library"	ENG_NW_000117_20160902_F00000117:674-696

:tampa	type	GPE
:tampa	canonical_mention	"Tampa"	NYT_ENG_20160722.0142:550-554
:tampa	mention	"Tampa"	NYT_ENG_20160722.0142:550-554
:tampa	gpe:residents_of_city	:vida_castellane	NYT_ENG_20160722.0142:533-638,NYT_ENG_20160722.0142:123-137

:tampere	type	GPE
:tampere	canonical_mention	"Tampere"	ENG_NW_000117_20160902_F00000117:621-627
:tampere	mention	"Tampere"	ENG_NW_000117_20160902_F00000117:621-627
:tampere	gpe:births_in_city	:aino_koskela	ENG_NW_000117_20160902_F00000117:561-637,ENG_NW_000117_20160902_F00000117:515-526

:tao_ruiming	type	PER
:tao_ruiming	canonical_mention	"Tao Ruiming"	XIN_ENG_20160503.0188:519-529
:tao_ruiming	mention	"Tao Ruiming"	XIN_ENG_20160503.0188:519-529
:tao_ruiming	per:organizations_founded	:jinhai_solar	XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162

:tell_hamra_prison	type	FAC
:tell_hamra_prison	canonical_mention	"Tell Hamra Prison"	AFP_ENG_20151202.0256:454-470
:tell_hamra_prison	mention	"Tell Hamra Prison"	AFP_ENG_20151202.0256:454-470

:temi	type	PER
:temi	canonical_mention	"Temi"	wexcombe-alumni-notes:247-250
:temi	mention	"Temi"	wexcombe-alumni-notes:247-250
:temi	per:other_family	:samuel_adeyemi	wexcombe-alumni-notes:196-251,wexcombe-alumni-notes:44-57
:temi	per:other_family	:folake	wexcombe-alumni-notes:196-251

:tess_o	type	PER
:tess_o	canonical_mention	"Tess O"	ENG_DF_000103_20150405_G00000103:592-597
:tess_o	mention	"Tess O"	ENG_DF_000103_20150405_G00000103:592-597
:tess_o	per:cities_of_residence	:baton_rouge	ENG_DF_000103_20150405_G00000103:829-905,ENG_DF_000103_20150405_G00000103:592-597

:texas	type	GPE
:texas	canonical_mention	"Texas"	NYT_ENG_20160722.0142:462-466
:texas	mention	"Texas"	NYT_ENG_20160722.0142:462-466
:texas	gpe:deaths_in_stateorprovince	:emile_delacroix	NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522

:theo_pellerin	type	PER
:theo_pellerin	canonical_mention	"Theo Pellerin"	NYT_ENG_20160209.0114:278-290
:theo_pellerin	mention	"Theo Pellerin"	NYT_ENG_20160209.0114:278-290
:theo_pellerin	per:employee_or_member_of	:larkmere_capital	NYT_ENG_20160209.0114:230-375,NYT_ENG_20160209.0114:105-120
:theo_pellerin	per:other_family	:grant_pellerin	NYT_ENG_20160209.0114:230-375,NYT_ENG_20160209.0114:191-204
:theo_pellerin	per:title	"analyst"	NYT_ENG_20160209.0114:302-308,NYT_ENG_20160209.0114:230-375

:thunder_bay	type	GPE
:thunder_bay	canonical_mention	"Thunder Bay"	ENG_NW_000117_20160902_F00000117:322-332
:thunder_bay	mention	"Thunder Bay"	ENG_NW_000117_20160902_F00000117:322-332
:thunder_bay	gpe:headquarters_in_city	:lakeshore_courier	ENG_NW_000117_20160902_F00000117:292-430,ENG_NW_000117_20160902_F00000117:432-446,ENG_NW_000117_20160902_F00000117:119-135

:tidewell_marine	type	ORG
:tidewell_marine	canonical_mention	"Tidewell"	ENG_DF_000114_20160413_G00000114:193-200
:tidewell_marine	mention	"Tidewell"	ENG_DF_000114_20160413_G00000114:193-200
:tidewell_marine	canonical_mention	"Tidewell Marine"	ENG_NW_000101_20150112_F00000101:98-112
:tidewell_marine	mention	"Tidewell Marine"	ENG_NW_000101_20150112_F00000101:98-112
:tidewell_marine	mention	"Tidewell Marine"	ENG_NW_000101_20150112_F00000101:202-216
:tidewell_marine	mention	"Tidewell"	ENG_NW_000101_20150112_F00000101:790-797
:tidewell_marine	canonical_mention	"Tidewell Marine"	ENG_NW_000102_20150319_F00000102:198-212
:tidewell_marine	mention	"Tidewell Marine"	ENG_NW_000102_20150319_F00000102:198-212
:tidewell_marine	mention	"Tidewell"	ENG_NW_000102_20150319_F00000102:513-520
:tidewell_marine	mention	"Tidewell"	ENG_NW_000102_20150319_F00000102:695-702
:tidewell_marine	canonical_mention	"Tidewell Marine"	ENG_NW_000113_20160412_F00000113:463-477
:tidewell_marine	mention	"Tidewell Marine"	ENG_NW_000113_20160412_F00000113:463-477
:tidewell_marine	mention	"Munro Slipways"	ENG_NW_000113_20160412_F00000113:497-510
:tidewell_marine	canonical_mention	"Tidewell Marine"	voltskip-press-release:110-124
:tidewell_marine	mention	"Tidewell Marine"	voltskip-press-release:110-124
:tidewell_marine	org:alternate_names	"Munro Slipways"	ENG_NW_000113_20160412_F00000113:497-510,ENG_NW_000113_20160412_F00000113:452-553
:tidewell_marine	org:city_of_headquarters	:aberdeen	ENG_NW_000101_20150112_F00000101:202-346,ENG_NW_000101_20150112_F00000101:348-364
:tidewell_marine	org:date_founded	"1974-XX-XX"	ENG_NW_000101_20150112_F00000101:802-805,ENG_NW_000101_20150112_F00000101:762-832,ENG_NW_000101_20150112_F00000101:98-112
:tidewell_marine	org:employees_or_members	:maren_holloway	ENG_NW_000101_20150112_F00000101:202-346,ENG_NW_000101_20150112_F00000101:348-364
:tidewell_marine	org:employees_or_members	:granite_jim	ENG_DF_000114_20160413_G00000114:163-251,ENG_DF_000114_20160413_G00000114:110-120
:tidewell_marine	org:employees_or_members	:alasdair_munro	ENG_NW_000101_20150112_F00000101:762-832,ENG_NW_000101_20150112_F00000101:98-112
:tidewell_marine	org:founded_by	:alasdair_munro	ENG_NW_000101_20150112_F00000101:762-832,ENG_NW_000101_20150112_F00000101:98-112
:tidewell_marine	org:number_of_employees_members	"2,300"	ENG_NW_000101_20150112_F00000101:692-696,ENG_NW_000101_20150112_F00000101:659-759,ENG_NW_000101_20150112_F00000101:98-112
:tidewell_marine	org:shareholders	:catriona_baird	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:463-477
:tidewell_marine	org:shareholders	:isla_munro	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:463-477
:tidewell_marine	org:shareholders	:larkmere_capital	ENG_NW_000102_20150319_F00000102:619-751,ENG_NW_000102_20150319_F00000102:198-212
:tidewell_marine	org:shareholders	:alasdair_munro	ENG_NW_000113_20160412_F00000113:700-785,ENG_NW_000113_20160412_F00000113:115-128,ENG_NW_000113_20160412_F00000113:463-477
:tidewell_marine	org:subsidiaries	:voltskip	ENG_NW_000102_20150319_F00000102:198-312
:tidewell_marine	org:top_members_employees	:maren_holloway	ENG_NW_000101_20150112_F00000101:202-346,ENG_NW_000101_20150112_F00000101:348-364
:tidewell_marine	org:top_members_employees	:alasdair_munro	ENG_NW_000101_20150112_F00000101:762-832,ENG_NW_000101_20150112_F00000101:98-112

:toledo	type	GPE
:toledo	canonical_mention	"Toledo"	ENG_NW_000115_20160607_F00000115:324-329
:toledo	mention	"Toledo"	ENG_NW_000115_20160607_F00000115:324-329
:toledo	gpe:births_in_city	:dale_whitacre	ENG_NW_000115_20160607_F00000115:309-403,ENG_NW_000115_20160607_F00000115:158-170

:tomasz_wrobel	type	PER
:tomasz_wrobel	canonical_mention	"Tomasz Wr&#243;bel"	ENG_NW_000107_20150914_F00000107:692-709
:tomasz_wrobel	mention	"Tomasz Wr&#243;bel"	ENG_NW_000107_20150914_F00000107:692-709
:tomasz_wrobel	per:spouse	:katarzyna_wrobel	ENG_NW_000107_20150914_F00000107:679-754,ENG_NW_000107_20150914_F00000107:198-218
:tomasz_wrobel	per:title	"surgeon"	ENG_NW_000107_20150914_F00000107:717-723,ENG_NW_000107_20150914_F00000107:679-754

:tropical_growers_alliance	type	ORG
:tropical_growers_alliance	canonical_mention	"Tropical Growers Alliance"	ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	mention	"Tropical Growers Alliance"	ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	mention	"TGA"	ENG_NW_000106_20150708_F00000106:242-244
:tropical_growers_alliance	mention	"TGA"	ENG_NW_000106_20150708_F00000106:520-522
:tropical_growers_alliance	canonical_mention	"Tropical Growers Alliance"	ENG_NW_000119_20161208_F00000119:219-243
:tropical_growers_alliance	mention	"Tropical Growers Alliance"	ENG_NW_000119_20161208_F00000119:219-243
:tropical_growers_alliance	mention	"TGA"	ENG_NW_000119_20161208_F00000119:390-392
:tropical_growers_alliance	org:alternate_names	"TGA"	ENG_NW_000106_20150708_F00000106:242-244,ENG_NW_000106_20150708_F00000106:173-314
:tropical_growers_alliance	org:city_of_headquarters	:douala	ENG_NW_000106_20150708_F00000106:430-463,ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	org:date_founded	"2009-XX-XX"	ENG_NW_000106_20150708_F00000106:402-405,ENG_NW_000106_20150708_F00000106:317-428,ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	org:employees_or_members	:ines_valdivieso	ENG_NW_000106_20150708_F00000106:466-585,ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	org:members	:cameroon	ENG_NW_000106_20150708_F00000106:317-428,ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	org:members	:ecuador	ENG_NW_000106_20150708_F00000106:317-428,ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	org:members	:ghana	ENG_NW_000106_20150708_F00000106:173-314
:tropical_growers_alliance	org:members	:indonesia	ENG_NW_000106_20150708_F00000106:317-428,ENG_NW_000106_20150708_F00000106:215-239
:tropical_growers_alliance	org:organizations_founded	:pod_health_institute	ENG_NW_000119_20161208_F00000119:215-354
:tropical_growers_alliance	org:subsidiaries	:pod_health_institute	ENG_NW_000119_20161208_F00000119:357-420,ENG_NW_000119_20161208_F00000119:275-294,ENG_NW_000119_20161208_F00000119:219-243
:tropical_growers_alliance	org:top_members_employees	:ines_valdivieso	ENG_NW_000106_20150708_F00000106:466-585,ENG_NW_000106_20150708_F00000106:215-239

:tucson	type	GPE
:tucson	canonical_mention	"TUCSON"	NYT_ENG_20151019.0077:107-112
:tucson	mention	"TUCSON"	NYT_ENG_20151019.0077:107-112

:united_states	type	GPE
:united_states	canonical_mention	"American"	edith-amberley-biography:60-67
:united_states	mention	"American"	edith-amberley-biography:60-67

:venkat_ramanathan	type	PER
:venkat_ramanathan	canonical_mention	"Venkat Ramanathan"	NYT_ENG_20160306.0009:377-393
:venkat_ramanathan	mention	"Venkat Ramanathan"	NYT_ENG_20160306.0009:377-393
:venkat_ramanathan	per:children	:priya_ramanathan	NYT_ENG_20160306.0009:331-415,NYT_ENG_20160306.0009:113-128
:venkat_ramanathan	per:cities_of_residence	:houston	NYT_ENG_20160306.0009:331-415

:vermont	type	GPE
:vermont	canonical_mention	"Vermont"	wexcombe-alumni-notes:307-313
:vermont	mention	"Vermont"	wexcombe-alumni-notes:307-313
:vermont	gpe:residents_of_stateorprovince	:naomi_okafor	wexcombe-alumni-notes:254-388

:vida_castellane	type	PER
:vida_castellane	canonical_mention	"Vida Castellane"	ENG_DF_000103_20150405_G00000103:947-961
:vida_castellane	mention	"Vida Castellane"	ENG_DF_000103_20150405_G00000103:947-961
:vida_castellane	canonical_mention	"Vida Castellane"	NYT_ENG_20160722.0142:123-137
:vida_castellane	mention	"Vida Castellane"	NYT_ENG_20160722.0142:123-137
:vida_castellane	mention	"Vidalina Castellanos Ruiz"	NYT_ENG_20160722.0142:276-300
:vida_castellane	per:age	"79"	NYT_ENG_20160722.0142:184-185,NYT_ENG_20160722.0142:170-228,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:alternate_names	"Vidalina Castellanos Ruiz"	NYT_ENG_20160722.0142:276-300,NYT_ENG_20160722.0142:239-357,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:cities_of_residence	:tampa	NYT_ENG_20160722.0142:533-638,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:employee_or_member_of	:delacroix_sextet	NYT_ENG_20160722.0142:239-357,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:origin	"Cuban"	NYT_ENG_20160722.0142:243-247,NYT_ENG_20160722.0142:239-357,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:other_family	:marisol_vega	NYT_ENG_20160722.0142:640-691,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:spouse	:emile_delacroix	NYT_ENG_20160722.0142:359-507,NYT_ENG_20160722.0142:509-522,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:statesorprovinces_of_residence	:florida	NYT_ENG_20160722.0142:533-638,NYT_ENG_20160722.0142:123-137
:vida_castellane	per:title	"singer"	NYT_ENG_20160722.0142:249-254,NYT_ENG_20160722.0142:239-357,NYT_ENG_20160722.0142:123-137

:vienna	type	GPE
:vienna	canonical_mention	"Vienna"	APW_ENG_20161014.0903:382-387
:vienna	mention	"Vienna"	APW_ENG_20161014.0903:382-387

:viktor_haslinger	type	PER
:viktor_haslinger	canonical_mention	"Viktor Haslinger"	APW_ENG_20161014.0903:287-302
:viktor_haslinger	mention	"Viktor Haslinger"	APW_ENG_20161014.0903:287-302
:viktor_haslinger	mention	"Bruno Keller"	APW_ENG_20161014.0903:349-360
:viktor_haslinger	per:age	"66"	APW_ENG_20161014.0903:305-306,APW_ENG_20161014.0903:287-361
:viktor_haslinger	per:alternate_names	"Bruno Keller"	APW_ENG_20161014.0903:349-360,APW_ENG_20161014.0903:287-361
:viktor_haslinger	per:charges	"embezzlement"	APW_ENG_20161014.0903:401-412,APW_ENG_20161014.0903:363-429,APW_ENG_20161014.0903:287-302
:viktor_haslinger	per:charges	"tax evasion"	APW_ENG_20161014.0903:418-428,APW_ENG_20161014.0903:363-429,APW_ENG_20161014.0903:287-302
:viktor_haslinger	per:countries_of_residence	:spain	APW_ENG_20161014.0903:287-361
:viktor_haslinger	per:origin	"Austrian"	APW_ENG_20161014.0903:162-169,APW_ENG_20161014.0903:159-276,APW_ENG_20161014.0903:287-302
:viktor_haslinger	per:parents	:gertrud_haslinger	APW_ENG_20161014.0903:440-539,APW_ENG_20161014.0903:287-302
:viktor_haslinger	per:spouse	:sabine_roth	APW_ENG_20161014.0903:541-636,APW_ENG_20161014.0903:287-302
:viktor_haslinger	per:title	"art dealer"	APW_ENG_20161014.0903:171-180,APW_ENG_20161014.0903:159-276,APW_ENG_20161014.0903:287-302

:vistula_congress_centre	type	FAC
:vistula_congress_centre	canonical_mention	"Vistula Congress Centre"	ENG_NW_000107_20150914_F00000107:280-302
:vistula_congress_centre	mention	"Vistula Congress Centre"	ENG_NW_000107_20150914_F00000107:280-302

:voltskip	type	ORG
:voltskip	canonical_mention	"Voltskip"	ENG_NW_000102_20150319_F00000102:244-251
:voltskip	mention	"Voltskip"	ENG_NW_000102_20150319_F00000102:244-251
:voltskip	mention	"Voltskip"	ENG_NW_000102_20150319_F00000102:315-322
:voltskip	canonical_mention	"Voltskip"	voltskip-press-release:23-30
:voltskip	mention	"Voltskip"	voltskip-press-release:23-30
:voltskip	mention	"Voltskip"	voltskip-press-release:84-91
:voltskip	mention	"Voltskip"	voltskip-press-release:513-520
:voltskip	org:city_of_headquarters	:rotterdam	ENG_NW_000102_20150319_F00000102:443-510,ENG_NW_000102_20150319_F00000102:244-251
:voltskip	org:country_of_headquarters	:netherlands	ENG_NW_000102_20150319_F00000102:198-312
:voltskip	org:date_founded	"2006-06-XX"	ENG_NW_000102_20150319_F00000102:338-346,ENG_NW_000102_20150319_F00000102:315-441
:voltskip	org:employees_or_members	:farid_el_amrani	voltskip-press-release:58-205,voltskip-press-release:207-214
:voltskip	org:employees_or_members	:annelies_de_ruiter	voltskip-press-release:398-495,voltskip-press-release:23-30
:voltskip	org:founded_by	:annelies_de_ruiter	ENG_NW_000102_20150319_F00000102:315-441
:voltskip	org:founded_by	:joost_de_ruiter	ENG_NW_000102_20150319_F00000102:315-441
:voltskip	org:number_of_employees_members	"140"	ENG_NW_000102_20150319_F00000102:454-456,ENG_NW_000102_20150319_F00000102:443-510,ENG_NW_000102_20150319_F00000102:244-251
:voltskip	org:parents	:tidewell_marine	ENG_NW_000102_20150319_F00000102:198-312
:voltskip	org:top_members_employees	:annelies_de_ruiter	voltskip-press-release:398-495,voltskip-press-release:23-30
:voltskip	org:website	"www.voltskip.example"	voltskip-press-release:529-548,voltskip-press-release:498-549

:warsaw	type	GPE
:warsaw	canonical_mention	"Warsaw"	ENG_DF_000108_20150916_G00000108:956-961
:warsaw	mention	"Warsaw"	ENG_DF_000108_20150916_G00000108:956-961

:west_africa	type	LOC
:west_africa	canonical_mention	"West Africa"	ENG_NW_000119_20161208_F00000119:343-353
:west_africa	mention	"West Africa"	ENG_NW_000119_20161208_F00000119:343-353

:wexcombe_college	type	ORG
:wexcombe_college	canonical_mention	"Wexcombe College"	NYT_ENG_20151019.0077:474-489
:wexcombe_college	mention	"Wexcombe College"	NYT_ENG_20151019.0077:474-489
:wexcombe_college	canonical_mention	"Wexcombe College"	NYT_ENG_20160209.0114:400-415
:wexcombe_college	mention	"Wexcombe College"	NYT_ENG_20160209.0114:400-415
:wexcombe_college	canonical_mention	"Wexcombe College"	wexcombe-alumni-notes:0-15
:wexcombe_college	mention	"Wexcombe College"	wexcombe-alumni-notes:0-15
:wexcombe_college	mention	"Wexcombe"	wexcombe-alumni-notes:79-86
:wexcombe_college	org:employees_or_members	:harold_finch_ames	wexcombe-alumni-notes:391-526,wexcombe-alumni-notes:0-15
:wexcombe_college	org:students	:samuel_adeyemi	wexcombe-alumni-notes:44-182,wexcombe-alumni-notes:184-194,wexcombe-alumni-notes:0-15
:wexcombe_college	org:students	:naomi_okafor	wexcombe-alumni-notes:254-388,wexcombe-alumni-notes:0-15
:wexcombe_college	org:students	:grant_pellerin	NYT_ENG_20160209.0114:386-510
:wexcombe_college	org:students	:daniel_reyes_professor	NYT_ENG_20151019.0077:447-577,NYT_ENG_20151019.0077:236-247

:yuki_morisawa	type	PER
:yuki_morisawa	canonical_mention	"Yuki Morisawa"	APW_ENG_20150826.0412:528-540
:yuki_morisawa	mention	"Yuki Morisawa"	APW_ENG_20150826.0412:528-540
:yuki_morisawa	per:siblings	:kenji_morisawa	APW_ENG_20150826.0412:516-598,APW_ENG_20150826.0412:152-165

:zhejiang	type	GPE
:zhejiang	canonical_mention	"Zhejiang"	XIN_ENG_20160503.0188:476-483
:zhejiang	mention	"Zhejiang"	XIN_ENG_20160503.0188:476-483
:zhejiang	gpe:headquarters_in_stateorprovince	:jinhai_solar	XIN_ENG_20160503.0188:438-568,XIN_ENG_20160503.0188:151-162

:zuhura_mbwana	type	PER
:zuhura_mbwana	canonical_mention	"Zuhura Mbwana"	ENG_NW_000112_20160118_F00000112:667-679
:zuhura_mbwana	mention	"Zuhura Mbwana"	ENG_NW_000112_20160118_F00000112:667-679
:zuhura_mbwana	per:employee_or_member_of	:coastal_harbours_authority	ENG_NW_000112_20160118_F00000112:667-748,ENG_NW_000112_20160118_F00000112:261-286
:zuhura_mbwana	per:title	"spokeswoman"	ENG_NW_000112_20160118_F00000112:684-694,ENG_NW_000112_20160118_F00000112:667-748
