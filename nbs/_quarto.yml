project:
  type: website
  render: ["**/*.ipynb", "!checks/"]
metadata-files: [nbdev.yml, ../_quarto.yml]
