/* outer /* inner */
def Hidden;
