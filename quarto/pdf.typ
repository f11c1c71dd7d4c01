#set text(hyphenate: false)
#show table: set text(size: 8pt)
#show table: set par(justify: false)
#show table.cell.where(y: 0): strong
#set table(inset: 4pt)
#show figure.where(kind: "quarto-float-tbl"): it => context {
  set block(breakable: measure(it.body, width: 16.6cm).height > 9cm)
  it
}
#show figure.caption: set text(size: 9pt)
#show figure.caption.where(position: top): set block(sticky: true)
#show figure: set block(above: 1.6em, below: 1.6em)
#show quote: set text(size: 8.5pt)
#show quote: set par(justify: false)
#show figure: set block(width: 100%)
