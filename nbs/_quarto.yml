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
    code-overflow: scroll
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
          - 0_course/00_first_steps.ipynb
          - 0_course/01_velocity.ipynb
          - 0_course/02_tst.ipynb
          - 0_course/03_temporal_fusion.ipynb
          - 0_course/04_training.ipynb
          - 0_course/05_keyposes.ipynb
          - 0_course/06_attention.ipynb
          - 0_course/07_transformer.ipynb
          - 0_course/08_vqvae.ipynb
          - 0_course/09_full_size.ipynb
      - section: Guides
        contents:
          - guide/install.ipynb
          - guide/forecasting.ipynb
          - guide/live.ipynb
          - guide/benchmarking.ipynb
          - guide/thesis.ipynb
          - guide/datasets.ipynb
          - guide/formats.ipynb
          - guide/model_card.ipynb
          - guide/results.ipynb
          - guide/results_two_stream.ipynb
          - guide/results_keyposes.ipynb
          - guide/results_ours.ipynb
          - guide/keypose_study.ipynb
          - guide/gpus.ipynb
          - guide/api.ipynb
          - guide/contributing.ipynb
      - section: More lessons
        contents:
          - section: Motion
            contents:
              - 1_further/10_motion.ipynb
              - 1_further/11_rotations.ipynb
          - section: Data and scores
            contents:
              - 1_further/12_datasets.ipynb
              - 1_further/13_benchmarks.ipynb
              - 1_further/14_windows.ipynb
              - 1_further/15_metrics.ipynb
              - 1_further/16_evaluation.ipynb
          - section: The next second
            contents:
              - 1_further/17_models.ipynb
          - section: The next five seconds
            contents:
              - 1_further/18_classifiers.ipynb
              - 1_further/19_judging.ipynb
              - 1_further/20_limb_codes.ipynb
              - 1_further/21_in_between.ipynb
              - 1_further/22_long_term.ipynb
              - 1_further/23_flow.ipynb
          - section: Your own recording
            contents:
              - 1_further/24_joint_mixer.ipynb
              - 1_further/25_standard_body.ipynb
              - 1_further/26_body.ipynb
              - 1_further/27_retarget.ipynb
              - 1_further/28_gaps.ipynb
              - 1_further/29_glitches.ipynb
              - 1_further/30_frame_of_reference.ipynb
          - section: The shipped model
            contents:
              - 1_further/31_masks.ipynb
              - 1_further/32_motion_attention.ipynb
              - 1_further/33_body_transformer.ipynb
              - 1_further/34_rollouts.ipynb
              - 1_further/35_steering.ipynb
              - 1_further/36_borrowing.ipynb
              - 1_further/37_feet.ipynb
              - 1_further/38_forecast.ipynb
              - 1_further/39_filling.ipynb
              - 1_further/40_own_data.ipynb
          - section: Live
            contents:
              - 1_further/41_kalman.ipynb
              - 1_further/42_live_network.ipynb
              - 1_further/43_stream.ipynb
              - 1_further/44_export.ipynb
          - section: Research
            contents:
              - 1_further/45_best_of_n.ipynb
              - 1_further/46_future_set.ipynb
              - 1_further/47_dynamic_filters.ipynb
              - 1_further/48_distillation.ipynb
              - 1_further/49_ablations.ipynb
          - section: Results and tools
            contents:
              - 1_further/50_scaling.ipynb
          - section: The rivals
            contents:
              - 1_further/51_simlpe.ipynb
              - 1_further/52_ltd.ipynb
              - 1_further/53_hisrep.ipynb
          - section: Animation
            contents:
              - 1_further/54_characters.ipynb
      - section: The library
        contents:
          - library/errors.ipynb
          - section: core
            contents:
              - library/core/resampling.ipynb
              - library/core/reports.ipynb
              - library/core/skeletons.ipynb
              - library/core/names.ipynb
              - library/core/saving.ipynb
              - library/core/formats.ipynb
              - library/core/sources.ipynb
              - library/core/units.ipynb
              - library/core/numerics.ipynb
              - library/core/paths.ipynb
              - library/core/gaussian_process.ipynb
              - library/core/settings.ipynb
          - section: files
            contents:
              - library/files/bvh.ipynb
              - library/files/tables.ipynb
              - library/files/motions.ipynb
              - library/files/euler_columns.ipynb
              - library/files/point_rigs.ipynb
              - library/files/fast_bvh.ipynb
              - library/files/writing_back.ipynb
              - library/files/cells.ipynb
              - library/files/headers.ipynb
              - library/files/clocks.ipynb
              - library/files/people.ipynb
              - library/files/rows.ipynb
              - library/files/table_edits.ipynb
              - library/files/trc.ipynb
              - library/files/json_points.ipynb
              - library/files/json_order.ipynb
              - library/files/json_frames.ipynb
              - library/files/archives.ipynb
              - library/files/smpl.ipynb
              - library/files/arrays.ipynb
              - library/files/c3d.ipynb
              - library/files/gltf_container.ipynb
              - library/files/gltf_nodes.ipynb
              - library/files/gltf.ipynb
              - library/files/gltf_writing.ipynb
          - section: viz
            contents:
              - library/viz/player.ipynb
              - library/viz/plots.ipynb
          - section: body
            contents:
              - library/body/stance.ipynb
              - library/body/topology.ipynb
              - library/body/hidden_gaps.ipynb
              - library/body/mending.ipynb
              - library/body/travel.ipynb
              - library/body/whole.ipynb
              - library/body/anatomy.ipynb
              - library/body/posing.ipynb
              - library/body/calibration.ipynb
              - library/body/followers.ipynb
              - library/body/marker_filling.ipynb
              - library/body/tracker.ipynb
              - library/body/snapshots.ipynb
          - section: data
            contents:
              - library/data/overlap.ipynb
              - library/data/protocols.ipynb
              - library/data/presets.ipynb
              - library/data/own.ipynb
              - library/data/loaders.ipynb
              - library/data/synthetic.ipynb
              - library/data/corpus.ipynb
              - library/data/masks.ipynb
              - library/data/disguises.ipynb
              - library/data/cycles.ipynb
              - library/data/body_windows.ipynb
              - library/data/bodies.ipynb
              - library/data/feeds.ipynb
              - library/data/reconstruction.ipynb
          - section: models
            contents:
              - library/models/registry.ipynb
              - library/models/linear.ipynb
              - library/models/migrations.ipynb
              - library/models/checkpoints.ipynb
              - library/models/held_out.ipynb
              - library/models/two_stream.ipynb
              - library/models/modules.ipynb
              - library/models/keyposes/tokenizers.ipynb
              - library/models/keyposes/examples.ipynb
              - library/models/sampler.ipynb
              - library/models/keyposes/model.ipynb
              - library/models/keyposes/vq_tokenizer.ipynb
              - library/models/bones.ipynb
              - library/models/ensemble.ipynb
              - library/models/body_model.ipynb
              - library/models/body_transformer.ipynb
              - library/models/benchmark_transformer.ipynb
              - library/models/body_mlp/windows.ipynb
              - library/models/body_mlp/network.ipynb
              - library/models/body_mlp/model.ipynb
          - section: training
            contents:
              - library/training/settings.ipynb
              - library/training/run.ipynb
              - library/training/muon.ipynb
              - library/training/devices.ipynb
              - library/training/folders.ipynb
              - library/training/tuning.ipynb
              - library/training/launch.ipynb
              - library/training/teachers.ipynb
          - section: forecasting
            contents:
              - library/forecasting/histories.ipynb
              - library/forecasting/continuing.ipynb
              - library/forecasting/calibration.ipynb
              - library/forecasting/requests.ipynb
              - library/forecasting/drop_outs.ipynb
              - library/forecasting/loose_points.ipynb
              - library/forecasting/filling_clips.ipynb
              - library/forecasting/in_between.ipynb
              - library/forecasting/joining.ipynb
          - section: live
            contents:
              - library/live/stream_input.ipynb
              - library/live/tracing.ipynb
          - section: evaluation
            contents:
              - library/evaluation/intervals.ipynb
              - library/evaluation/comparison.ipynb
              - library/evaluation/long_scores.ipynb
              - library/evaluation/scoring.ipynb
              - library/evaluation/predictors.ipynb
              - library/evaluation/scorecard.ipynb
              - library/evaluation/recordings.ipynb
              - library/cli/characters.ipynb
              - library/evaluation/marker_scores.ipynb
              - library/evaluation/live_scores.ipynb
              - library/evaluation/stochastic.ipynb
          - section: cli
            contents:
              - library/cli/bench.ipynb
              - library/cli/yardsticks.ipynb
              - library/cli/main.ipynb
              - library/cli/helpers.ipynb
              - library/cli/recordings.ipynb
              - library/cli/demo.ipynb
              - library/cli/info.ipynb
              - library/cli/forecast.ipynb
              - library/cli/fill.ipynb
              - library/cli/train.ipynb
              - library/cli/evaluate.ipynb
              - library/cli/export.ipynb
              - library/cli/gpu_check.ipynb
          - section: course
            contents:
              - library/course/diagrams.ipynb
              - library/course/explorers.ipynb
              - library/course/feedback.ipynb
              - library/course/people.ipynb
              - library/course/progress.ipynb
          - section: tools
            contents:
              - library/tools/outputs.ipynb
              - library/tools/results.ipynb
              - library/tools/result_tables.ipynb
              - library/tools/site.ipynb
              - library/tools/browser.ipynb
              - library/tools/fuzzing.ipynb
