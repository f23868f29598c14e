"""Runs the project's compiled models on demand, without dbt's start-up time."""

import json
import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import duckdb
import pyarrow as pa

from models_py.inputs.study import load_settings
from models_py.inputs.tables import list_files
from models_py.paths import StudyPaths
from models_py.warehouse.invocation import describe_study
from models_py.warehouse.plugin import Session
from tests.support.projects import ROOT, run_dbt, write_study


def compile_project(folder):
    run_dbt(write_study(folder, wars="name,start_year,mid\nA,1900,1\n"), "compile")
    nodes = json.loads((folder / "target" / "manifest.json").read_text("utf-8"))["nodes"]
    return {node["name"]: node for node in nodes.values()}


class SqlModels:
    def __init__(self, manifest, folder, overrides=None):
        self.manifest, self.built = manifest, set()
        self._scratch = TemporaryDirectory()  # saved fits go beside the working database
        work = StudyPaths(Path(self._scratch.name)).work
        work.mkdir(parents=True)
        self.session = duckdb.connect(work / "ledger.duckdb")
        settings = load_settings(folder, overrides or {})
        for schema in {node["schema"] for node in manifest.values()}:
            self.session.execute(f"create schema if not exists {schema}")
        self.store("raw_study", describe_study(Path("test"), settings))
        self.store("raw_files", list_files(folder, settings))

    def ref(self, name):
        node = self.manifest[name]
        if name not in self.built:
            for parent in node.get("refs", []):
                self.ref(parent["name"])
            path = str(ROOT / node["original_file_path"])
            if node["resource_type"] == "seed":
                self.store(name, self.session.read_csv(path))
            elif node["language"] == "python":
                this = SimpleNamespace(schema=node["schema"], identifier=name)
                dbt = SimpleNamespace(ref=self.ref, this=this)
                self.store(name, runpy.run_path(path)["model"](dbt, Session(self.session)))
            else:
                self.store(name, self.session.sql(node["compiled_code"]))
        return self.session.sql(f"from {node['schema']}.{name}")

    def rows(self, name, columns="*", where="true"):
        return self.ref(name).filter(where).select(columns).fetchall()

    def with_open_gate(self):
        """Lets a test see how the other rows of a faulty study were read."""
        self.store("int_gate", pa.table({"has_passed": [True]}))
        return self

    def errors(self):
        return self.ref("int_input_errors").order("all").fetchall()

    def store(self, name, table):
        schema = self.manifest[name]["schema"]
        relation = self.session.from_arrow(table) if isinstance(table, pa.Table) else table
        relation.create(f"{schema}.{name}")
        self.built.add(name)
