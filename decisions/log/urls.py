from django.urls import URLPattern, URLResolver, include, path

from decisions.log import browsing, uploading, views
from decisions.triggers import views as triggers

log = [
    path("", browsing.listed, name="log"),
    path("timeline/", browsing.listed, {"by_date": True}, name="timeline"),
    path("map/", browsing.mapped, name="log_map"),
    path("measures/", browsing.measures, name="measures"),
    path("find/", browsing.find, name="find_record"),
    path("adrs.zip", browsing.folder, name="export_adrs"),
    path("new/", views.write_down, name="write_down"),
    path("import/", uploading.upload, name="import_adrs"),
    path("import/<int:upload_id>/", uploading.preview, name="preview_adrs"),
    path("imports/<int:import_id>/undo/", uploading.undo, name="undo_import"),
]

record = [
    path("", views.logged, name="logged"),
    path("print/", views.printable, name="print_logged"),
    path("adr.md", views.file, name="logged_file"),
    path("originals/<int:original_id>/", views.original, name="original"),
    path("pictures/<slug:digest>/", views.picture, name="record_picture"),
    path("remove/", views.remove, name="remove_record"),
    path("deciders/", views.correct_deciders, name="correct_deciders"),
    path("addenda/", views.add_addendum, name="add_addendum"),
    path("status/", views.set_status, name="set_status"),
    path("filing/", views.file_under, name="file_under"),
    path("survey/", views.answer_survey, name="answer_survey"),
    path("revisit/", triggers.revisit, name="revisit"),
    path("triggers/", triggers.add, name="add_trigger"),
    path("triggers/<int:trigger_id>/retire/", triggers.retire, name="retire_trigger"),
    path("triggers/<int:trigger_id>/readings/", triggers.add_reading, name="add_reading"),
    path("triggers/<int:trigger_id>/stand/", triggers.stand_by, name="stand_by"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("teams/<int:team_id>/log/", include(log)),
    path("records/<int:record_id>/", include(record)),
]
