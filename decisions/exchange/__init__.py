"""Briefs, trees and spreadsheets, in and out."""
