from games import moved_modules

moved_modules.install()
