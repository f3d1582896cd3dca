format: branchwise-heuristic/1
heuristic:
  id: readiness
  name: Decision readiness
  purpose: A light check that the option scores well, was compared with others, and has the team behind it.
  phase: approve
  facts:
    - key: total
      label: The option's total
      question: What does it score on the criteria that are still empty?
      is_derived: true
      weight: "0.4"
      limit: floor
      threshold: "0.65"
      remedy: Propose a stronger option, or correct the scores that undersell this one.
    - key: support
      label: Team support
      question: Does the team back it? Hold a vote on the Decide tab.
      is_derived: true
      weight: "0.3"
      limit: floor
      threshold: "0.50"
      remedy: Talk through the objections, then vote again.
    - key: must_haves
      label: The share of must-haves met
      question: Does it meet each must-have? Answer them in the option's panel.
      is_derived: true
      weight: "0.1"
      limit: floor
      threshold: "1"
    - key: alternatives
      label: Breadth of comparison
      is_derived: true
      weight: "0.1"
      limit: floor
      threshold: "0.60"
      remedy: Add and score another option.
    - key: checked
      label: The share of scores from people
      is_derived: true
      weight: "0.1"
  vetoes:
    - when: total < 0.40
      then: VETO
      message: The option's total is {n}, under 40%.
      action: Propose a stronger option, or correct the scores that undersell this one.
    - when: support < 0.20
      then: VETO
      message: Team support is {n}, under 20%.
      action: Talk through the objections, then vote again.
  failure_modes:
    - name: False approval
      trigger: Most scores are a model's guesses, and the team voted for the highest total.
      detection: The share of scores from people is low.
      prevention: Give that fact a floor.
  validation_questions:
    - Would you still choose it if its weakest score were two points lower?
