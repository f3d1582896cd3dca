format: branchwise-heuristic/1
heuristic:
  id: cost
  name: Cost
  purpose: Checks that the option is affordable now, at scale, and on the way out.
  phase: approve
  facts:
    - {key: monthly_cost, label: Monthly cost, kind: number, question: "What will it cost a month, licences and hosting together?"}
    - {key: monthly_budget, label: Monthly budget, kind: number, question: "What is the monthly budget for it, in the same currency?"}
    - key: cost_at_tenfold
      label: Cost multiple at ten times the load
      kind: number
      question: At ten times the load, how many times today's cost would it be?
      limit: ceiling
      threshold: "10"
      remedy: Find what grows faster than the load.
    - {key: exit_months, label: Months to leave it, kind: number, question: "How many months would it take to move off it?"}
  vetoes:
    - when: monthly_cost > monthly_budget
      then: VETO
      message: It costs {monthly_cost} a month, and the budget is {monthly_budget}.
      action: Choose a cheaper option, or get the budget raised.
  branches:
    - {when: exit_months > 12, then: REVIEW, message: "Leaving it would take {n} months."}
    - when: exit_months > 3
      message: Leaving it would take some time.
      conditions: [Write down how the data would be got out.]
  failure_modes:
    - name: False approval
      trigger: People's time and data transfer were left out.
      detection: The first full bill is far over the estimate.
  validation_questions: ["Who pays, and do they know?"]
