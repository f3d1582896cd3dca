from django.urls import include, path

from heuristics import views
from heuristics.editor import views as editor

team = [
    path("heuristics/new/", editor.new, name="new_heuristic"),
    path("heuristics/import/", views.take_in, name="import_heuristics"),
    path("heuristics/<int:heuristic_id>/", views.heuristic, name="heuristic"),
    path("heuristics/<int:heuristic_id>.yaml", views.export, name="export_heuristic"),
    path("heuristics/<int:heuristic_id>/edit/", editor.revise, name="revise"),
    path("heuristics/<int:heuristic_id>/versions/<int:number>/", editor.go_back, name="go_back"),
    path("drafts/<int:draft_id>/", editor.edit, name="draft"),
    path("drafts/<int:draft_id>/publish/", editor.publish, name="publish"),
    path("drafts/<int:draft_id>/discard/", editor.discard, name="discard"),
]

urlpatterns = [path("teams/<int:team_id>/", include(team))]
