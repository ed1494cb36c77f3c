project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "!checks/"]
  resources: ["forecast.gif"]

format:
  html:
    theme:
      light: cosmo
      dark: darkly
    css: styles.css
    toc: true
    code-overflow: wrap
    grid:
      sidebar-width: 250px
      body-width: 950px
      margin-width: 200px

website:
  title: motion_nb
  navbar:
    background: primary
    search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: Guides
        contents:
          - guide/forecasting.ipynb
          - guide/benchmarking.ipynb
          - guide/datasets.ipynb
          - guide/formats.ipynb
          - guide/model_card.ipynb
          - guide/gpus.ipynb
          - guide/api.ipynb
          - guide/contributing.ipynb
      - section: Foundations
        contents:
          - 00_motion.ipynb
          - 01_rotations.ipynb
          - support/saving.ipynb
          - 02_viewer.ipynb
          - 03_plots.ipynb
          - support/aids.ipynb
          - support/reports.ipynb
          - support/numerics.ipynb
          - support/overlap.ipynb
          - support/stance.ipynb
          - 04_datasets.ipynb
          - 05_benchmarks.ipynb
          - 06_windows.ipynb
          - 07_metrics.ipynb
          - support/held_out.ipynb
          - 08_evaluation.ipynb
          - 09_models.ipynb
          - support/checkpoints.ipynb
      - section: The next second
        contents:
          - 10_velocity.ipynb
          - 11_tst.ipynb
          - 12_temporal_fusion.ipynb
          - support/devices.ipynb
          - support/runs.ipynb
          - support/muon.ipynb
          - 13_training.ipynb
      - section: The next five seconds
        contents:
          - 20_keyposes.ipynb
          - support/keypose_windows.ipynb
          - support/samplers.ipynb
          - support/attention.ipynb
          - 21_transformer.ipynb
          - 22_vqvae.ipynb
          - 23_classifiers.ipynb
          - 24_judging.ipynb
          - 25_limb_codes.ipynb
          - 26_in_between.ipynb
          - 27_long_term.ipynb
      - section: Your own recording
        contents:
          - 30_joint_mixer.ipynb
          - support/ensembles.ipynb
          - 31_corpus.ipynb
          - 32_bvh.ipynb
          - 33_tables.ipynb
          - 34_files.ipynb
          - 35_body.ipynb
          - 36_retarget.ipynb
          - 37_forecast.ipynb
          - 38_own_data.ipynb
      - section: Results and tools
        contents:
          - 40_results.ipynb
          - 41_speed.ipynb
          - 42_commands.ipynb
          - 43_cli.ipynb
          - 44_scaling.ipynb
