from django.urls import include, path

from branchwise.catalogue import views

# A shipped topic has no row, so a topic is given as the parameter `name`.
team = [
    path("", views.catalogue, name="catalogue"),
    path("topic/", views.topic, name="topic"),
    path("topic.yaml", views.export, name="export_topic"),
    path("write/", views.write, name="write_topic"),
    path("remove/", views.remove, name="remove_topic"),
    path("restore/", views.restore, name="restore_topic"),
]

urlpatterns = [path("teams/<int:team_id>/catalogue/", include(team))]
