format: branchwise-heuristic/1
heuristic:
  id: coherence
  name: Coherence
  purpose: Checks that whoever carries the option out, a team or a vendor, can be relied on and fits.
  phase: approve
  facts:
    - key: consistency
      label: Consistency
      question: How well does what they do match what they say?
      weight: "1"
      limit: floor
      threshold: "0.7"
      has_veto_power: true
      remedy: Give the work to someone else.
    - key: system_fit
      label: Fit with the system
      question: How well does it fit the systems and habits already in place?
      weight: "0.8"
      limit: floor
      threshold: "0.7"
    - key: capability
      label: Skill
      question: How much of the skill that it takes do they have?
      weight: "0.3"
    - {key: required, label: The skill needed at the start, question: "How much of that skill is needed from the first day?"}
    - key: detected_incoherence
      label: A claim proved false
      kind: flag
      question: Has any claim about it turned out to be false?
  vetoes:
    - when: detected_incoherence
      then: VETO
      message: A claim about it proved false, so the others cannot be trusted.
      action: Check each remaining claim against a source.
  branches:
    - {when: system_fit < 0.7, then: REVIEW, message: It sits badly with what is there., action: Agree on what to watch for.}
    - when: capability < required
      then: REVIEW
      message: Some of the skill is missing.
      conditions: [Plan the training before the work starts.]
  failure_modes:
    - name: False rejection
      trigger: One honest mistake is taken for a pattern.
      recovery: Waive the veto, with the evidence.
  validation_questions: ["Who carries it out, and have they agreed?"]
