"""The Compare tab: criteria, must-haves, scores and weights."""

from django.urls import URLPattern, URLResolver, include, path

from decisions.web.views import brief, catalogue, imports, matrix

RETIRE, RESTORE = {"is_retired": True}, {"is_retired": False}

criterion = [
    path("", brief.edit_criterion, name="edit_criterion"),
    path("remove/", brief.retire_criterion, RETIRE, name="remove_criterion"),
    path("restore/", brief.retire_criterion, RESTORE, name="restore_criterion"),
]

must_have = [
    path("remove/", brief.retire_must_have, RETIRE, name="remove_must_have"),
    path("restore/", brief.retire_must_have, RESTORE, name="restore_must_have"),
]

suggestion = [
    path("", brief.suggest, name="suggest"),
    path("retry/", brief.retry_suggestions, name="retry_suggesting"),
    path("<int:suggestion_id>/accept/", brief.answer_suggestion, {"accepts": True}, name="accept"),
    path(
        "<int:suggestion_id>/dismiss/", brief.answer_suggestion, {"accepts": False}, name="dismiss"
    ),
]

offers = [
    path("", catalogue.offers, name="offers"),
    path("topic/", catalogue.choose_topic, name="choose_topic"),
    path("options/", catalogue.take_option, name="take_option"),
    path("criteria/", catalogue.take_criteria, name="take_criteria"),
    path("must-haves/", catalogue.take_must_have, name="take_must_have"),
]

reweighting = [
    path("adopt/", matrix.answer_weights, {"adopts": True}, name="adopt_weights"),
    path("dismiss/", matrix.answer_weights, {"adopts": False}, name="dismiss_weights"),
]

option = [
    path("scores/", matrix.assess, name="assess"),
    path("scores/<int:criterion_id>/", matrix.assess_cell, name="assess_cell"),
    path("rulings/<int:must_have_id>/", matrix.rule, name="rule_on_must_have"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("criteria/", brief.add_criterion, name="add_criterion"),
    path("criteria/<int:criterion_id>/", include(criterion)),
    path("criteria/template/", brief.use_template, name="use_template"),
    path("suggestions/", include(suggestion)),
    path("catalogue/", include(offers)),
    path("must-haves/", brief.add_must_have, name="add_must_have"),
    path("must-haves/<int:must_have_id>/", include(must_have)),
    path("options/<int:number>/", include(option)),
    path("matrix/ranking/", matrix.rank_by, name="rank_by"),
    path("matrix/analysis/", matrix.analysis, name="analysis"),
    path("weights/", matrix.propose_weights, name="propose_weights"),
    path("weights/<int:reweighting_id>/", include(reweighting)),
    path("compare/", matrix.matrix, name="compare"),
    path("compare/<int:number>/", matrix.matrix, name="compare"),
    path("matrix/", matrix.matrix, name="matrix"),
    path("matrix/<int:number>/", matrix.matrix, name="matrix"),
    path("matrix/import/", imports.import_matrix, name="import_matrix"),
    path("matrix.<slug:file_format>", imports.export_matrix, name="matrix_file"),
]
