# The public names. `__init__.py` reads this file, and loads each name on first use.
from .common.errors import InputError as InputError
from .data import load_shuttle as load_shuttle
from .datasets.made_up import make_series as make_series
from .datasets.made_up import make_table as make_table
from .datasets.public import load_adbench as load_adbench
from .datasets.public import load_creditcard as load_creditcard
from .datasets.public import load_kddcup99 as load_kddcup99
from .datasets.public import load_mnist as load_mnist
from .datasets.public import load_nab as load_nab
from .datasets.public import load_nsl_kdd as load_nsl_kdd
from .datasets.public import load_skab as load_skab
from .datasets.public import load_smd as load_smd
from .detectors.auto import Auto as Auto
from .detectors.autoencoder import Autoencoder as Autoencoder
from .detectors.dbscan import DBSCAN as DBSCAN
from .detectors.detector import Detector as Detector
from .detectors.detector import detector_kinds as detector_kinds
from .detectors.ensemble import Ensemble as Ensemble
from .detectors.ensemble import FeatureBagging as FeatureBagging
from .detectors.forest import IsolationForest as IsolationForest
from .detectors.knn import KNN as KNN
from .detectors.lof import LOF as LOF
from .detectors.mahalanobis import Mahalanobis as Mahalanobis
from .detectors.metrics import metrics as metrics
from .detectors.metrics import plot_confusion as plot_confusion
from .detectors.metrics import plot_precision_recall as plot_precision_recall
from .detectors.regions import plot_regions as plot_regions
from .detectors.supervised import Supervised as Supervised
from .detectors.vae import VAE as VAE
from .detectors.zscore import RobustZScore as RobustZScore
from .detectors.zscore import ZScore as ZScore
from .files.reading import read_table as read_table
from .files.writing import write_table as write_table
from .page.findings import Findings as Findings
from .page.html import write_report as write_report
from .report import run_study as run_study
from .series.auto import SeriesAuto as SeriesAuto
from .series.events import events as events
from .series.features import RollingFeatures as RollingFeatures
from .series.lstm import LSTMAutoencoder as LSTMAutoencoder
from .series.monitor import Monitor as Monitor
from .series.rolling import Rolling as Rolling
from .store.model_files import load as load

DETECTORS: list[str]
__version__: str
