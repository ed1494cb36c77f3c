project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "!checks/"]
  resources: ["forecast.gif", "walk.gif", "katex/"]

format:
  html:
    theme:
      light: [cosmo, light.scss]
      dark: [darkly, dark.scss]
    respect-user-color-scheme: true
    html-math-method:
      method: katex
      url: /katex/
    include-after-body: search.html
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
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: The course
        contents:
          - 0_start/00_first_steps.ipynb
          - 3_short_term/11_velocity.ipynb
          - 3_short_term/12_tst.ipynb
          - 3_short_term/13_temporal_fusion.ipynb
          - 3_short_term/14_training.ipynb
          - 4_long_term/20_keyposes.ipynb
          - 4_long_term/21_attention.ipynb
          - 4_long_term/22_transformer.ipynb
          - 4_long_term/23_vqvae.ipynb
      - section: Guides
        contents:
          - guide/forecasting.ipynb
          - guide/live.ipynb
          - guide/benchmarking.ipynb
          - guide/datasets.ipynb
          - guide/formats.ipynb
          - guide/model_card.ipynb
          - guide/gpus.ipynb
          - guide/api.ipynb
          - guide/contributing.ipynb
      - section: More lessons
        contents:
          - section: Motion
            contents:
              - 1_motion/01_motion.ipynb
              - 1_motion/02_rotations.ipynb
              - 1_motion/03_player.ipynb
              - 1_motion/04_plots.ipynb
          - section: Data and scores
            contents:
              - 2_data/05_datasets.ipynb
              - 2_data/06_benchmarks.ipynb
              - 2_data/07_windows.ipynb
              - 2_data/08_metrics.ipynb
              - 2_data/09_evaluation.ipynb
          - section: The next second
            contents:
              - 3_short_term/10_models.ipynb
          - section: The next five seconds
            contents:
              - 4_long_term/24_classifiers.ipynb
              - 4_long_term/25_judging.ipynb
              - 4_long_term/26_limb_codes.ipynb
              - 4_long_term/27_in_between.ipynb
              - 4_long_term/28_long_term.ipynb
              - 4_long_term/29_flow.ipynb
          - section: Your own recording
            contents:
              - 5_own_recordings/30_joint_mixer.ipynb
              - 5_own_recordings/31_standard_body.ipynb
              - 5_own_recordings/32_bvh.ipynb
              - 5_own_recordings/33_tables.ipynb
              - 5_own_recordings/34_files.ipynb
              - 5_own_recordings/35_body.ipynb
              - 5_own_recordings/36_retarget.ipynb
              - 5_own_recordings/37_gaps.ipynb
              - 5_own_recordings/38_glitches.ipynb
              - 5_own_recordings/39_frame_of_reference.ipynb
          - section: The shipped model
            contents:
              - 5_own_recordings/40_masks.ipynb
              - 5_own_recordings/41_body_model.ipynb
              - 5_own_recordings/42_own_past.ipynb
              - 5_own_recordings/43_steering.ipynb
              - 5_own_recordings/44_motion_matching.ipynb
              - 5_own_recordings/45_borrowing.ipynb
              - 5_own_recordings/46_feet.ipynb
              - 5_own_recordings/47_forecast.ipynb
              - 5_own_recordings/48_filling.ipynb
              - 5_own_recordings/49_own_data.ipynb
          - section: Live
            contents:
              - 6_live/50_kalman.ipynb
              - 6_live/51_live_network.ipynb
              - 6_live/52_stream.ipynb
              - 6_live/53_export.ipynb
          - section: Research
            contents:
              - 7_research/60_best_of_n.ipynb
              - 7_research/61_future_set.ipynb
              - 7_research/62_dynamic_filters.ipynb
              - 7_research/63_distillation.ipynb
              - 7_research/64_ablations.ipynb
          - section: Results and tools
            contents:
              - 8_tools/70_results.ipynb
              - 8_tools/71_speed.ipynb
              - 8_tools/72_cli.ipynb
              - 8_tools/73_scaling.ipynb
      - section: Supporting pages
        contents:
          - section: Motion
            contents:
              - 1_motion/resampling.ipynb
              - 1_motion/reports.ipynb
              - 1_motion/known_skeletons.ipynb
              - 1_motion/joint_names.ipynb
              - 1_motion/saving.ipynb
              - 1_motion/format_registry.ipynb
              - 1_motion/sources.ipynb
              - 1_motion/units.ipynb
              - 1_motion/numerics.ipynb
              - 1_motion/gaussian_process.ipynb
          - section: Data and scores
            contents:
              - 2_data/overlap.ipynb
              - 2_data/stance.ipynb
              - 2_data/protocols.ipynb
              - 2_data/presets.ipynb
              - 2_data/own_recordings.ipynb
              - 2_data/synthetic.ipynb
              - 2_data/held_out.ipynb
              - 2_data/intervals.ipynb
              - 2_data/comparing.ipynb
          - section: The next second
            contents:
              - 3_short_term/settings.ipynb
              - 3_short_term/registry.ipynb
              - 3_short_term/migrations.ipynb
              - 3_short_term/checkpoints.ipynb
              - 3_short_term/two_stream_variants.ipynb
              - 3_short_term/training_settings.ipynb
              - 3_short_term/run.ipynb
              - 3_short_term/progress.ipynb
              - 3_short_term/muon.ipynb
              - 3_short_term/devices.ipynb
              - 3_short_term/run_folders.ipynb
              - 3_short_term/fine_tuning.ipynb
              - 3_short_term/plain_modules.ipynb
              - 3_short_term/train.ipynb
          - section: The next five seconds
            contents:
              - 4_long_term/tokenizers.ipynb
              - 4_long_term/keypose_windows.ipynb
              - 4_long_term/cached_attention.ipynb
              - 4_long_term/gru.ipynb
              - 4_long_term/samplers.ipynb
              - 4_long_term/keypose_bodies.ipynb
              - 4_long_term/keypose_transformer.ipynb
              - 4_long_term/segments.ipynb
              - 4_long_term/vq_tokenizer.ipynb
              - 4_long_term/long_scores.ipynb
              - 4_long_term/evaluate.ipynb
              - 4_long_term/bones.ipynb
          - section: Your own recording
            contents:
              - 5_own_recordings/fast_forms.ipynb
              - 5_own_recordings/ensembles.ipynb
              - 5_own_recordings/corpus.ipynb
              - 5_own_recordings/euler_columns.ipynb
              - 5_own_recordings/bvh_rows.ipynb
              - 5_own_recordings/position_channels.ipynb
              - 5_own_recordings/rigs_from_points.ipynb
              - 5_own_recordings/fast_bvh.ipynb
              - 5_own_recordings/writing_back.ipynb
              - 5_own_recordings/table_cells.ipynb
              - 5_own_recordings/table_headers.ipynb
              - 5_own_recordings/clocks.ipynb
              - 5_own_recordings/people.ipynb
              - 5_own_recordings/table_rows.ipynb
              - 5_own_recordings/table_edits.ipynb
              - 5_own_recordings/trc.ipynb
              - 5_own_recordings/array_archives.ipynb
              - 5_own_recordings/named_arrays.ipynb
              - 5_own_recordings/smpl_bodies.ipynb
              - 5_own_recordings/smpl_poses.ipynb
              - 5_own_recordings/numpy_files.ipynb
              - 5_own_recordings/c3d_files.ipynb
              - 5_own_recordings/c3d_edits.ipynb
              - 5_own_recordings/hidden_gaps.ipynb
              - 5_own_recordings/mending.ipynb
              - 5_own_recordings/in_place.ipynb
          - section: The shipped model
            contents:
              - 5_own_recordings/whole_body.ipynb
              - 5_own_recordings/anatomy.ipynb
              - 5_own_recordings/masked_windows.ipynb
              - 5_own_recordings/body_assembly.ipynb
              - 5_own_recordings/body_datasets.ipynb
              - 5_own_recordings/continuing.ipynb
              - 5_own_recordings/posing.ipynb
              - 5_own_recordings/humanoid_calibration.ipynb
              - 5_own_recordings/calibration.ipynb
              - 5_own_recordings/requests.ipynb
              - 5_own_recordings/loose_points.ipynb
              - 5_own_recordings/followers.ipynb
              - 5_own_recordings/marker_filling.ipynb
              - 5_own_recordings/filling_bodies.ipynb
              - 5_own_recordings/filling_clips.ipynb
              - 5_own_recordings/between_clips.ipynb
              - 5_own_recordings/backtest.ipynb
              - 5_own_recordings/scorecard.ipynb
              - 5_own_recordings/marker_scores.ipynb
          - section: Live
            contents:
              - 6_live/tracker.ipynb
              - 6_live/snapshots.ipynb
              - 6_live/feeds.ipynb
              - 6_live/quick_live.ipynb
              - 6_live/stream_input.ipynb
              - 6_live/live_scores.ipynb
              - 6_live/tracing.ipynb
              - 6_live/export_forms.ipynb
          - section: Research
            contents:
              - 7_research/reconstruction.ipynb
              - 7_research/stochastic_scores.ipynb
              - 7_research/teachers.ipynb
              - 7_research/keypose_study.ipynb
          - section: Results and tools
            contents:
              - 8_tools/simlpe.ipynb
              - 8_tools/command_helpers.ipynb
              - 8_tools/demo_command.ipynb
              - 8_tools/info_command.ipynb
              - 8_tools/forecast_command.ipynb
              - 8_tools/fill_command.ipynb
              - 8_tools/train_command.ipynb
              - 8_tools/evaluate_command.ipynb
              - 8_tools/folder_scores.ipynb
              - 8_tools/export_command.ipynb
              - 8_tools/gpu_check.ipynb
          - section: The course's own tools
            contents:
              - 9_course/diagrams.ipynb
              - 9_course/explorers.ipynb
              - 9_course/feedback.ipynb
              - 9_course/outputs.ipynb
              - 9_course/site.ipynb
              - 9_course/browser.ipynb
