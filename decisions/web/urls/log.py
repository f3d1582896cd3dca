"""A team's log, each record in it, and the template that they follow."""

from django.urls import URLPattern, URLResolver, include, path

from decisions.web.views import adr_template, confirmations, log, log_imports, logged_record

team_log = [
    path("", log.listed, name="log"),
    path("answer/", log.answer, name="ask_log"),
    path("timeline/", log.listed, {"by_date": True}, name="timeline"),
    path("map/", log.mapped, name="log_map"),
    path("measures/", log.measures, name="measures"),
    path("find/", log.find, name="find_record"),
    path("adrs.zip", log.folder, name="export_adrs"),
    path("new/", logged_record.write_down, name="write_down"),
    path("import/", log_imports.upload, name="import_adrs"),
    path("import/<int:upload_id>/", log_imports.preview, name="preview_adrs"),
    path("imports/<int:import_id>/undo/", log_imports.undo, name="undo_import"),
]

one_record = [
    path("", logged_record.logged, name="logged"),
    path("print/", logged_record.printable, name="print_logged"),
    path("adr.md", logged_record.file, name="logged_file"),
    path("originals/<int:original_id>/", logged_record.original, name="original"),
    path("pictures/<slug:digest>/", logged_record.picture, name="record_picture"),
    path("remove/", logged_record.remove, name="remove_record"),
    path("deciders/", logged_record.correct_deciders, name="correct_deciders"),
    path("confirm/", confirmations.of_record, name="confirm_record"),
    path("addenda/", logged_record.add_addendum, name="add_addendum"),
    path("status/", logged_record.set_status, name="set_status"),
    path("filing/", logged_record.file_under, name="file_under"),
    path("paths/", logged_record.set_governed_paths, name="set_governed_paths"),
    path("send/", logged_record.send_to_repository, name="send_to_repository"),
    path("survey/", logged_record.answer_survey, name="answer_survey"),
    path("revisit/", logged_record.revisit, name="revisit"),
    path("triggers/", logged_record.add_trigger, name="add_trigger"),
    path("triggers/<int:trigger_id>/retire/", logged_record.retire_trigger, name="retire_trigger"),
    path("triggers/<int:trigger_id>/readings/", logged_record.add_reading, name="add_reading"),
    path("triggers/<int:trigger_id>/stand/", logged_record.stand_by, name="stand_by"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("teams/<int:team_id>/log/", include(team_log)),
    path("teams/<int:team_id>/adr-template/", adr_template.edit, name="adr_template"),
    path("records/<int:record_id>/", include(one_record)),
]
