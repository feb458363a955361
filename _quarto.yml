project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method: mathml  # equations render offline
    code-overflow: scroll
    tbl-colwidths: false
    grid: {sidebar-width: 250px, body-width: 950px, margin-width: 170px}  # 100 characters of code

website:
  search: true
  page-navigation: true
  navbar:
    background: primary
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - {href: index.ipynb, text: Overview}
      - section: Guides
        contents:
          - guides/00_own_data.ipynb
          - studies/06_choosing.ipynb
          - guides/01_from_peers.ipynb
          - guides/02_large_files.ipynb
      - section: The Shuttle study
        contents: [00_data.ipynb, 01_eigen_analysis.ipynb, 02_model.ipynb, 03_training.ipynb,
                   04_threshold.ipynb, 05_report.ipynb]
      - section: Methods for tables
        contents: detectors/*.ipynb
      - section: Methods for series
        contents: series/*.ipynb
      - section: Case studies
        contents: [studies/02_fraud.ipynb, studies/03_intrusion.ipynb, studies/04_servers.ipynb,
                   studies/05_digits.ipynb, datasets/01_public.ipynb]
      - section: Benchmarks
        contents: [benchmarks/00_accuracy.ipynb, benchmarks/01_speed.ipynb, benchmarks/02_series.ipynb,
                   benchmarks/03_commands.ipynb, benchmarks/04_sizes.ipynb, benchmarks/05_protocols.ipynb]
      - section: Reference
        contents: [guides/03_api.ipynb, commands/06_cli.ipynb, common/04_limits.ipynb, contributing.ipynb]
      - section: Files and columns
        contents: [columns/*.ipynb, files/*.ipynb]
      - section: The report and the commands
        contents: [page/00_findings.ipynb, page/01_html.ipynb, commands/02_learning.ipynb,
                   commands/03_answering.ipynb, commands/04_lines.ipynb, commands/05_watch.ipynb]
      - section: Engines
        contents: kernels/*.ipynb
      - section: Common parts
        contents: [common/00_errors.ipynb, common/01_safe_writes.ipynb, common/02_style.ipynb,
                   common/03_progress.ipynb, common/05_threads.ipynb, common/06_devices.ipynb,
                   kernels/04_vectors.ipynb, commands/08_startup.ipynb]
