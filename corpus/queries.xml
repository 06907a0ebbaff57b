<?xml version="1.0" encoding="UTF-8"?>
<query_set>
  <query id="CS16_0001">
    <mentions>
      <mention><name>Maren Holloway</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>263</beg><end>276</end></mention>
      <mention><name>Maren Holloway</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>541</beg><end>554</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:employee_or_member_of</slot0>
    <slot1>org:city_of_headquarters</slot1>
  </query>
  <query id="CS16_0002">
    <mentions>
      <mention><name>Maren Holloway</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>263</beg><end>276</end></mention>
      <mention><name>Maren Holloway</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>541</beg><end>554</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:title</slot0>
  </query>
  <query id="CS16_0003">
    <mentions>
      <mention><name>Maren Holloway</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>263</beg><end>276</end></mention>
      <mention><name>Maren Holloway</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>541</beg><end>554</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:children</slot0>
    <slot1>per:schools_attended</slot1>
  </query>
  <query id="CS16_0004">
    <mentions>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>98</beg><end>112</end></mention>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>198</beg><end>212</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:top_members_employees</slot0>
    <slot1>per:age</slot1>
  </query>
  <query id="CS16_0005">
    <mentions>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>98</beg><end>112</end></mention>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>198</beg><end>212</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:subsidiaries</slot0>
    <slot1>org:founded_by</slot1>
  </query>
  <query id="CS16_0006">
    <mentions>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>98</beg><end>112</end></mention>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>198</beg><end>212</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:shareholders</slot0>
  </query>
  <query id="CS16_0007">
    <mentions>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>98</beg><end>112</end></mention>
      <mention><name>Tidewell Marine</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>198</beg><end>212</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:date_founded</slot0>
  </query>
  <query id="CS16_0008">
    <mentions>
      <mention><name>Voltskip</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>244</beg><end>251</end></mention>
      <mention><name>Voltskip</name><docid>voltskip-press-release</docid><beg>23</beg><end>30</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:employees_or_members</slot0>
    <slot1>per:title</slot1>
  </query>
  <query id="CS16_0009">
    <mentions>
      <mention><name>Lucius Thornbury</name><docid>NYT_ENG_20150404.0031</docid><beg>173</beg><end>188</end></mention>
      <mention><name>Lucius Thornbury</name><docid>ENG_DF_000103_20150405_G00000103</docid><beg>59</beg><end>74</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:other_family</slot0>
    <slot1>per:spouse</slot1>
  </query>
  <query id="CS16_0010">
    <mentions>
      <mention><name>Lucius Thornbury</name><docid>NYT_ENG_20150404.0031</docid><beg>173</beg><end>188</end></mention>
      <mention><name>Lucius Thornbury</name><docid>ENG_DF_000103_20150405_G00000103</docid><beg>59</beg><end>74</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:cause_of_death</slot0>
  </query>
  <query id="CS16_0011">
    <mentions>
      <mention><name>Lucius Thornbury</name><docid>NYT_ENG_20150404.0031</docid><beg>173</beg><end>188</end></mention>
      <mention><name>Lucius Thornbury</name><docid>ENG_DF_000103_20150405_G00000103</docid><beg>59</beg><end>74</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:city_of_birth</slot0>
  </query>
  <query id="CS16_0012">
    <mentions>
      <mention><name>Marcus Ferrand</name><docid>NYT_ENG_20150404.0031</docid><beg>728</beg><end>741</end></mention>
      <mention><name>Marcus Ferrand</name><docid>ENG_DF_000103_20150405_G00000103</docid><beg>473</beg><end>486</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:spouse</slot0>
    <slot1>per:parents</slot1>
  </query>
  <query id="CS16_0013">
    <mentions>
      <mention><name>Grant Pellerin</name><docid>ENG_NW_000104_20150521_F00000104</docid><beg>207</beg><end>220</end></mention>
      <mention><name>Grant Pellerin</name><docid>NYT_ENG_20160209.0114</docid><beg>191</beg><end>204</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:charges</slot0>
  </query>
  <query id="CS16_0014">
    <mentions>
      <mention><name>Grant Pellerin</name><docid>ENG_NW_000104_20150521_F00000104</docid><beg>207</beg><end>220</end></mention>
      <mention><name>Grant Pellerin</name><docid>NYT_ENG_20160209.0114</docid><beg>191</beg><end>204</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:organizations_founded</slot0>
    <slot1>org:date_dissolved</slot1>
  </query>
  <query id="CS16_0015">
    <mentions>
      <mention><name>Corrigan &amp; Blythe</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>415</beg><end>435</end></mention>
      <mention><name>Corrigan &amp; Blythe</name><docid>ENG_DF_000105_20160210_G00000105</docid><beg>392</beg><end>412</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:alternate_names</slot0>
  </query>
  <query id="CS16_0016">
    <mentions>
      <mention><name>Corrigan &amp; Blythe</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>415</beg><end>435</end></mention>
      <mention><name>Corrigan &amp; Blythe</name><docid>ENG_DF_000105_20160210_G00000105</docid><beg>392</beg><end>412</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:shareholders</slot0>
  </query>
  <query id="CS16_0017">
    <mentions>
      <mention><name>Tropical Growers Alliance</name><docid>ENG_NW_000106_20150708_F00000106</docid><beg>215</beg><end>239</end></mention>
      <mention><name>Tropical Growers Alliance</name><docid>ENG_NW_000119_20161208_F00000119</docid><beg>219</beg><end>243</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:members</slot0>
  </query>
  <query id="CS16_0018">
    <mentions>
      <mention><name>Tropical Growers Alliance</name><docid>ENG_NW_000106_20150708_F00000106</docid><beg>215</beg><end>239</end></mention>
      <mention><name>Tropical Growers Alliance</name><docid>ENG_NW_000119_20161208_F00000119</docid><beg>219</beg><end>243</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:top_members_employees</slot0>
    <slot1>per:origin</slot1>
  </query>
  <query id="CS16_0019">
    <mentions>
      <mention><name>Katarzyna Wróbel</name><docid>ENG_NW_000107_20150914_F00000107</docid><beg>198</beg><end>218</end></mention>
      <mention><name>Katarzyna Wróbel</name><docid>ENG_DF_000108_20150916_G00000108</docid><beg>161</beg><end>176</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:top_member_employee_of</slot0>
    <slot1>org:political_religious_affiliation</slot1>
  </query>
  <query id="CS16_0020">
    <mentions>
      <mention><name>Katarzyna Wróbel</name><docid>ENG_NW_000107_20150914_F00000107</docid><beg>198</beg><end>218</end></mention>
      <mention><name>Katarzyna Wróbel</name><docid>ENG_DF_000108_20150916_G00000108</docid><beg>161</beg><end>176</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:religion</slot0>
  </query>
  <query id="CS16_0021">
    <mentions>
      <mention><name>Daniel Reyes</name><docid>ENG_NW_000109_20151003_F00000109</docid><beg>156</beg><end>167</end></mention>
      <mention><name>Daniel Reyes</name><docid>ENG_DF_000116_20160815_G00000116</docid><beg>725</beg><end>736</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:employee_or_member_of</slot0>
    <slot1>org:member_of</slot1>
  </query>
  <query id="CS16_0022">
    <mentions>
      <mention><name>Daniel Reyes</name><docid>NYT_ENG_20151019.0077</docid><beg>236</beg><end>247</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:statesorprovinces_of_residence</slot0>
  </query>
  <query id="CS16_0023">
    <mentions>
      <mention><name>Amberley Foundation</name><docid>NYT_ENG_20151019.0077</docid><beg>616</beg><end>634</end></mention>
      <mention><name>Amberley Foundation</name><docid>amberley-foundation-about</docid><beg>10</beg><end>28</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:founded_by</slot0>
    <slot1>per:country_of_death</slot1>
  </query>
  <query id="CS16_0024">
    <mentions>
      <mention><name>Amberley Foundation</name><docid>NYT_ENG_20151019.0077</docid><beg>616</beg><end>634</end></mention>
      <mention><name>Amberley Foundation</name><docid>amberley-foundation-about</docid><beg>10</beg><end>28</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:website</slot0>
  </query>
  <query id="CS16_0025">
    <mentions>
      <mention><name>Wexcombe College</name><docid>NYT_ENG_20160209.0114</docid><beg>400</beg><end>415</end></mention>
      <mention><name>Wexcombe College</name><docid>NYT_ENG_20151019.0077</docid><beg>474</beg><end>489</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:students</slot0>
    <slot1>per:title</slot1>
  </query>
  <query id="CS16_0026">
    <mentions>
      <mention><name>Strathmore Technical University</name><docid>ENG_NW_000101_20150112_F00000101</docid><beg>532</beg><end>562</end></mention>
      <mention><name>Strathmore Technical University</name><docid>voltskip-press-release</docid><beg>364</beg><end>394</end></mention>
    </mentions>
    <enttype>org</enttype>
    <slot0>org:students</slot0>
    <slot1>per:country_of_birth</slot1>
  </query>
  <query id="CS16_0027">
    <mentions>
      <mention><name>Vida Castellane</name><docid>ENG_DF_000103_20150405_G00000103</docid><beg>947</beg><end>961</end></mention>
      <mention><name>Vida Castellane</name><docid>NYT_ENG_20160722.0142</docid><beg>123</beg><end>137</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:spouse</slot0>
    <slot1>per:date_of_death</slot1>
  </query>
  <query id="CS16_0028">
    <mentions>
      <mention><name>Duluth</name><docid>edith-amberley-biography</docid><beg>132</beg><end>137</end></mention>
      <mention><name>Duluth</name><docid>ENG_DF_000118_20161103_G00000118</docid><beg>245</beg><end>250</end></mention>
    </mentions>
    <enttype>gpe</enttype>
    <slot0>gpe:births_in_city</slot0>
    <slot1>per:date_of_birth</slot1>
  </query>
  <query id="CS16_0029">
    <mentions>
      <mention><name>Rotterdam</name><docid>ENG_NW_000102_20150319_F00000102</docid><beg>501</beg><end>509</end></mention>
      <mention><name>Rotterdam</name><docid>ENG_DF_000114_20160413_G00000114</docid><beg>300</beg><end>308</end></mention>
    </mentions>
    <enttype>gpe</enttype>
    <slot0>gpe:headquarters_in_city</slot0>
    <slot1>org:number_of_employees_members</slot1>
  </query>
  <query id="CS16_0030">
    <mentions>
      <mention><name>Naomi Okafor</name><docid>ENG_NW_000104_20150521_F00000104</docid><beg>657</beg><end>668</end></mention>
      <mention><name>Naomi Okafor</name><docid>ENG_DF_000105_20160210_G00000105</docid><beg>678</beg><end>689</end></mention>
    </mentions>
    <enttype>per</enttype>
    <slot0>per:other_family</slot0>
  </query>
</query_set>
