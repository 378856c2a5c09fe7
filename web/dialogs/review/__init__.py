"""A finished round, choice by choice."""
