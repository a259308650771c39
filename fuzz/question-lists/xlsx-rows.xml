<row r="1"><c r="A1" t="inlineStr"><is><t>When?</t></is></c><c r="B1" s="2"><v>25404.5</v></c><c r="C1" s="1"><v>0.25</v></c><c r="D1" t="b"><v>1</v></c><c r="E1" t="s"><v>0</v></c></row>
