from django import forms

from accounts.forms import Line, Text

LONGEST_NAME = 120
LONGEST_DESCRIPTION = 4000


class NewOptionForm(forms.Form):
    name = Line(max_length=LONGEST_NAME)
    description = Text(required=False, max_length=LONGEST_DESCRIPTION)


class OptionForm(NewOptionForm):
    version = forms.IntegerField(widget=forms.HiddenInput)


class ParkForm(forms.Form):
    reason = Line(label="Why park it?", max_length=500)
