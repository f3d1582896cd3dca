# The gate that a new team starts with. Every fact runs from 0 to 1.
name: Decision readiness
pass_mark: "0.70"
measures:
  - fact: total
    label: The option's total
    description: Its weighted total in the matrix, divided by 100.
    weight: 40
    review_under: "0.65"
    veto_under: "0.40"
    remedy: Propose a stronger option, or correct the scores that undersell this one.
    question: What does it score on the criteria that are still empty?
  - fact: support
    label: Team support
    description: Its share of the votes in the latest ballot.
    weight: 30
    review_under: "0.50"
    veto_under: "0.20"
    remedy: Talk through the objections, then vote again.
    question: Does the team back it? Hold a vote on the Review tab.
  - fact: must_haves
    label: The share of must-haves met
    description: Unknown until each must-have has been checked.
    weight: 10
    review_under: "1"
    remedy: Propose an option that meets every must-have.
    question: Does it meet each must-have? Answer them in the option's panel.
  - fact: alternatives
    label: Breadth of comparison
    description: Fully scored options, out of the three that a sound comparison needs.
    weight: 10
    review_under: "0.60"
    remedy: Add and score another option.
  - fact: checked
    label: The share of scores from people
    description: How many of the option's scores a person gave, rather than a model.
    weight: 10
    remedy: Confirm or correct the model's estimates.
