project:
  type: manuscript
  output-dir: _output
  pre-render: quarto/before.py
  post-render: quarto/after.py

manuscript:
  article: paper.qmd
  notebooks: [] # quarto/after.py makes their pages, and quarto/embeds.lua links each embedded cell to its own

metadata-files: [_results.yml] # written by quarto/before.py
filters:
  - {at: pre-ast, path: quarto/speed.lua}
  - {at: pre-ast, path: quarto/embeds.lua}
notebook-view: false
jupyter: python3
lang: en-GB
bibliography: references.bib
number-sections: true

format:
  html:
    output-file: paper.html
    css: quarto/paper.css
    theme: default
    html-math-method: mathml
    lightbox: false
    toc-depth: 2
    toc-location: left-body # paper.css shows the one that fits the screen
    format-links: false # _results.yml lists the formats that were built, under their usual names
  typst:
    output-file: paper.pdf
    citeproc: true
    papersize: a4
    fontsize: 10pt
    margin: {x: 2.2cm, y: 2.2cm}
    include-in-header: quarto/pdf.typ
  docx:
    output-file: paper.docx
  latex:
    notebook-view-style: notebook # or Quarto 1.9 tries to bundle the file after it has moved it
    documentclass: article
    geometry: margin=2.2cm
    include-in-header:
      text: \usepackage{etoolbox}\AtBeginEnvironment{longtable}{\footnotesize}
