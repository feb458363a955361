project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method: mathml  # equations render offline
    code-overflow: scroll

website:
  search: true
  page-navigation: true
  navbar:
    background: primary
  sidebar:
    style: floating
    contents:
      - {href: index.ipynb, text: Overview}
      - section: The Shuttle study
        contents: "0*.ipynb"
      - section: Reference
        contents:
          - app/*.ipynb
          - common/*.ipynb
          - contributing.ipynb
