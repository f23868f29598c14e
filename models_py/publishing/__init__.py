"""All that follows the models: whether to publish, the warehouse file, the report and exports."""
