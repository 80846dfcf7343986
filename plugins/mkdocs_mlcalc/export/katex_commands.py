"""The commands that KaTeX knows and MathJax 3, in its default configuration, does not."""


def _parse_pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=", 1) for pair in text.split())


_ALIASES = _parse_pairs("""
    Dagger=ddagger Darr=Downarrow Harr=Leftrightarrow Larr=Leftarrow Lrarr=Leftrightarrow
    Rarr=Rightarrow Uarr=Uparrow alef=aleph alefsym=aleph bm=boldsymbol bold=mathbf bull=bullet
    clubs=clubsuit dArr=Downarrow dag=dagger darr=downarrow ddag=ddagger diamonds=diamondsuit
    dotsx=ldots edef=def empty=emptyset enskip=enspace exist=exists footnotesize=small gdef=def
    hArr=Leftrightarrow harr=leftrightarrow hearts=heartsuit image=Im infin=infty isin=in
    lArr=Leftarrow lang=langle larr=leftarrow lrArr=Leftrightarrow lrarr=leftrightarrow
    mathellipsis=ldots medspace=: plusmn=pm providecommand=newcommand rArr=Rightarrow rang=rangle
    rarr=rightarrow real=Re sdot=cdot sect=S sixptsize=Tiny spades=spadesuit sub=subset
    sube=subseteq supe=supseteq thetasym=vartheta thickspace=; uArr=Uparrow uarr=uparrow
    underbar=underline varvdots=vdots weierp=wp widecheck=check xdef=def
    operatornamewithlimits=operatorname*
""")
_BLACKBOARD = _parse_pairs("Complex=C cnums=C N=N natnums=N R=R Reals=R reals=R Z=Z")
_UPRIGHT = _parse_pairs("""
    Alpha=A Beta=B Chi=X Epsilon=E Eta=H Iota=I Kappa=K Mu=M Nu=N Omicron=O Rho=P Tau=T Zeta=Z
    KaTeX=KaTeX
""")
_RELATIONS = _parse_pairs("""
    Colonapprox=∷≈ Coloneq=∷− Coloneqq=∷= Colonsim=∷∼ Eqcolon=−∷ Eqqcolon==∷ approxcolon=≈:
    approxcoloncolon=≈∷ colonapprox=:≈ coloncolon=∷ coloncolonapprox=∷≈ coloncolonequals=∷=
    coloncolonminus=∷− coloncolonsim=∷∼ coloneq=:− coloneqq=:= colonequals=:= colonminus=:−
    colonsim=:∼ dblcolon=∷ eqcolon=−: eqqcolon==: equalscolon==: equalscoloncolon==∷ imageof=⊷
    mapsfrom=↤ minuscolon=−: minuscoloncolon=−∷ notni=∌ origof=⊶ ratio=: simcolon=∼:
    simcoloncolon=∼∷ vcentcolon=:
""")
_OPERATORS = ("arcctg", "arctg", "ch", "cosec", "cotg", "ctg", "cth", "sh", "tg", "th")
_SYMBOLS = _parse_pairs("""
    P=¶ copyright=© degree=° lBrace=⦃ lparen=( lq=‘ mathsterling=£ minuso=⦵ oiiint=∰ oiint=∯
    ordinarycolon=: pounds=£ rBrace=⦄ rparen=) rq=' llbracket=⟦ rrbracket=⟧ textcopyright=©
    textregistered=®
""")
_COLOURS = _parse_pairs("""
    blue=#6495ed gray=gray green=#28ae7b orange=#ffa500 pink=#ff00af purple=#9d38bd red=#df0030
""")

# By the name of the command, without its backslash.
MATH_REPLACEMENTS = {
    **{name: f"\\{alias} " for name, alias in _ALIASES.items()},
    **{name: rf"{{\mathbb{{{letter}}}}}" for name, letter in _BLACKBOARD.items()},
    **{name: rf"{{\mathrm{{{letter}}}}}" for name, letter in _UPRIGHT.items()},
    **{name: rf"\mathrel{{{signs}}}" for name, signs in _RELATIONS.items()},
    **{name: rf"\operatorname{{{name}}}" for name in _OPERATORS},
    **{name: rf"\textcolor{{{colour}}}" for name, colour in _COLOURS.items()},
    **_SYMBOLS,
    # These only adjust spacing or expansion.
    **dict.fromkeys(("allowbreak", "nobreak", "relax", "global", "long"), " "),
    **dict.fromkeys(("mathclap", "mathllap", "mathrlap"), " "),
    "argmax": r"\operatorname*{arg\,max}",
    "argmin": r"\operatorname*{arg\,min}",
    "aa": r"\text{å}",
    "AA": r"\text{Å}",
    "plim": r"\operatorname*{plim}",
    "overbracket": r"\overbrace ",
    "underbracket": r"\underbrace ",
    "bgroup": "{",
    "begingroup": "{",
    "egroup": "}",
    "endgroup": "}",
}
TEXT_CHARACTERS = _SYMBOLS | _parse_pairs(r"""
    AA=Å AE=Æ O=Ø OE=Œ S=§ aa=å ae=æ checkmark=✓ dag=† ddag=‡ dots=… i=ı j=ȷ lbrack=[ ldots=… o=ø
    oe=œ rbrack=] ss=ß textasciicircum=^ textasciitilde=~ textbackslash=\ textbar=| textbardbl=∥
    textbraceleft={ textbraceright=} textdagger=† textdaggerdbl=‡ textdegree=° textdollar=$
    textellipsis=… textemdash=— textendash=– textgreater=> textless=< textquotedblleft=“
    textquotedblright=” textquoteleft=‘ textquoteright=’ textsterling=£ textunderscore=_ yen=¥
""")
TEXT_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvc",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        strict=True,
    )
)
# The opening and the closing of an equivalent environment.
ENVIRONMENTS = {
    "darray": (r"\begin{array}", r"\end{array}"),
    "dcases": (r"\begin{cases}", r"\end{cases}"),
    "rcases": (r"\left.\begin{array}{ll}", r"\end{array}\right\}"),
    "drcases": (r"\left.\begin{array}{ll}", r"\end{array}\right\}"),
}
# A regular expression for those that have no equivalent.
UNSUPPORTED_COMMANDS = (
    r"(blue|gold|gray|green|maroon|mint|purple|red|teal)[A-I]|kaBlue|kaGreen|DOTS[BIX]|[Hcruv]"
    r"|Overrightarrow|TextOrMath|angln?|char|(err)?message|expandafter|futurelet|noexpand|phase"
    r"|(math)?reflectbox|(over|under)(group|linesegment)|over(left|right)harpoon|raisebox|show"
    r"|sout|textcircled|tmspace|utilde|x(Left|Leftright|Right|hookleft|hookright)arrow"
    r"|x(left|right)(equilibrium|harpoondown|harpoonup)|x(leftright|rightleft)harpoons"
    r"|xrightleftarrows"
)
