from django.urls import path

from heuristics import views

urlpatterns = [path("teams/<int:team_id>/gate/", views.gate, name="gate")]
