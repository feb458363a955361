project:
  type: website

format:
  html:
    theme: [cosmo, theme.scss]
    # Each page's sidebar goes through Pandoc as one paragraph, with a bracketed span for every
    # page. Trying each bracket as a citation takes over a second a page, and the book has none.
    from: markdown-citations
    css: styles.css
    toc: true
    html-math-method: mathml  # equations render offline
    code-overflow: wrap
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
          - {href: guides/00_own_data.ipynb, text: Your own data}
          - studies/06_choosing.ipynb
          - guides/01_from_peers.ipynb
          - guides/02_large_files.ipynb
          - guides/04_production.ipynb
      - section: The Shuttle study
        contents: [00_data.ipynb, 01_eigen_analysis.ipynb, 02_model.ipynb, 03_training.ipynb,
                   04_threshold.ipynb, 05_report.ipynb]
      - section: Methods for tables
        contents:
          - datasets/00_made_up.ipynb
          - detectors/30_metrics.ipynb
          - detectors/00_scorer.ipynb
          - detectors/10_zscore.ipynb
          - detectors/11_mahalanobis.ipynb
          - detectors/12_forest.ipynb
          - detectors/27_random_cuts.ipynb
          - detectors/13_knn.ipynb
          - detectors/14_lof.ipynb
          - detectors/15_dbscan.ipynb
          - detectors/16_networks.ipynb
          - detectors/17_autoencoder.ipynb
          - detectors/18_vae.ipynb
          - detectors/19_ensemble.ipynb
          - detectors/20_local_reconstruction.ipynb
          - detectors/21_quantile_distance.ipynb
          - detectors/22_auto.ipynb
          - detectors/23_boosted_trees.ipynb
          - detectors/24_supervised.ipynb
      - section: The wrong cell
        contents:
          - detectors/4*.ipynb
          - detectors/5*.ipynb
      - section: Around the score
        contents:
          - detectors/07_detector.ipynb
          - detectors/09_table_model.ipynb
          - detectors/01_folds.ipynb
          - detectors/02_stretches.ipynb
          - detectors/25_copies.ipynb
          - detectors/26_empty_cells.ipynb
          - detectors/03_thresholds.ipynb
          - detectors/04_screening.ipynb
          - detectors/05_evidence.ipynb
          - detectors/06_reasons.ipynb
          - detectors/08_estimator.ipynb
      - section: Methods for series
        contents:
          - series/06_auto.ipynb
          - series/07_events.ipynb
          - series/08_monitor.ipynb
          - series/35_fleets.ipynb
          - series/01_base.ipynb
          - series/02_features.ipynb
          - series/03_rolling.ipynb
          - series/04_lstm.ipynb
      - section: The series engine
        contents:
          - series/10_calendar.ipynb
          - series/11_cycles.ipynb
          - series/41_timing.ipynb
          - series/12_counters.ipynb
          - series/13_forecast.ipynb
          - series/14_surprise.ipynb
          - series/15_baseline.ipynb
          - series/16_relations.ipynb
          - series/18_shapes.ipynb
          - series/17_silence.ipynb
          - series/19_tracker.ipynb
          - series/38_records.ipynb
          - series/39_judging.ipynb
          - series/20_step.ipynb
          - series/21_engine.ipynb
          - series/22_adoption.ipynb
          - series/26_engine_model.ipynb
          - series/37_ranks.ipynb
      - section: Fleets and alerts
        contents:
          - series/29_keys.ipynb
          - series/31_member.ipynb
          - series/32_fleet.ipynb
          - series/33_fleet_model.ipynb
          - series/34_opening.ipynb
          - series/40_sorted_logs.ipynb
          - series/30_overdue.ipynb
          - series/36_together.ipynb
          - alerts/*.ipynb
      - section: Case studies
        contents:
          - studies/07_entry_errors.ipynb
          - studies/02_fraud.ipynb
          - studies/03_intrusion.ipynb
          - studies/04_servers.ipynb
          - studies/05_digits.ipynb
          - datasets/01_public.ipynb
          - datasets/02_recordings.ipynb
          - datasets/03_fetching.ipynb
          - datasets/04_examples.ipynb
      - section: Benchmarks
        contents:
          - benchmarks/*.ipynb
      - section: Reference
        contents:
          - guides/03_api.ipynb
          - commands/06_cli.ipynb
          - commands/05_watch.ipynb
          - files/05_reading.ipynb
          - store/01_model_files.ipynb
          - common/04_limits.ipynb
          - contributing.ipynb
      - section: Columns
        contents:
          - columns/00_inputs.ipynb
          - columns/01_times.ipynb
          - columns/02_roles.ipynb
          - columns/09_number_roles.ipynb
          - columns/10_durations.ipynb
          - columns/03_levels.ipynb
          - columns/07_units.ipynb
          - columns/04_relations.ipynb
          - columns/08_filling.ipynb
          - columns/05_encoding.ipynb
          - columns/06_squash.ipynb
      - section: Kernels
        contents:
          - kernels/00_neighbours.ipynb
          - kernels/05_nearest.ipynb
          - kernels/06_products.ipynb
          - kernels/08_device_search.ipynb
          - kernels/01_box_tree.ipynb
          - kernels/07_box_layout.ipynb
          - kernels/02_trees.ipynb
          - kernels/09_compiled_walk.ipynb
          - kernels/03_sliced_trees.ipynb
          - kernels/04_vectors.ipynb
      - section: Plumbing
        contents:
          - files/00_cells.ipynb
          - files/01_layout.ipynb
          - files/02_delimited.ipynb
          - files/03_json_lines.ipynb
          - files/04_formats.ipynb
          - files/1*.ipynb
          - files/06_writing.ipynb
          - files/2*.ipynb
          - series/00_timeline.ipynb
          - series/05_model.ipynb
          - series/09_intake.ipynb
          - series/23_clock.ipynb
          - series/24_first_rows.ipynb
          - series/28_live.ipynb
          - series/25_answers.ipynb
          - series/27_format_1.ipynb
          - large/*.ipynb
          - store/00_container.ipynb
          - store/02_parts.ipynb
          - store/03_format_1.ipynb
          - store/04_records.ipynb
          - page/*.ipynb
          - commands/00_options.ipynb
          - commands/30_file_commands.ipynb
          - commands/31_stream_commands.ipynb
          - commands/01_columns.ipynb
          - commands/02_models.ipynb
          - commands/03_passes.ipynb
          - commands/10_scan.ipynb
          - commands/11_fit.ipynb
          - commands/12_evaluate.ipynb
          - commands/13_compare.ipynb
          - commands/04_lines.ipynb
          - commands/07_replies.ipynb
          - commands/09_signals.ipynb
          - commands/15_batches.ipynb
          - commands/16_pipes.ipynb
          - commands/17_follow.ipynb
          - commands/18_outputs.ipynb
          - commands/19_checkpoints.ipynb
          - commands/20_values.ipynb
          - commands/25_stream_times.ipynb
          - commands/21_watcher.ipynb
          - commands/22_resuming.ipynb
          - commands/23_accepting.ipynb
          - commands/24_verdicts.ipynb
          - commands/14_demo.ipynb
          - commands/08_startup.ipynb
          - detectors/31_regions.ipynb
          - common/00_errors.ipynb
          - common/01_safe_writes.ipynb
          - common/02_style.ipynb
          - common/03_progress.ipynb
          - common/05_threads.ipynb
          - common/06_devices.ipynb
          - common/07_state.ipynb
