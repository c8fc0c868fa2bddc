# Model-written and model-labelled, without sight of LARA's code or phrasing.
- say: Morning! I'm putting together a problem set on the Haber process and the students never believe that heating it hurts the yield. Could you get me the free energy change for N2 + 3 H2 -> 2 NH3 at 300 K and at 700 K? In kJ/mol please, that's what their textbook uses.
  expect: plan
  study: report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=[300,700]),unit="kJ/mol")
- say: So referee 2 is back, and this time he doubts our assignment of the band at 1746 in the matrix data. I'd like to shut this down quickly. Would you simulate the infrared spectrum of formaldehyde with B3LYP? No rush, the response is due in 3 weeks.
  expect: plan
  study: method(functional="B3LYP"); report(ir_spectrum("formaldehyde"))
- say: Hi, sorry to bother you, I'm the new student in the kinetics lab. My supervisor said I need the zero-point energy of fully deuterated methane for an isotope effect estimate. I already have the number for the normal one so no need to redo that. Thanks so much!
  expect: plan
  study:
  - report(zero_point_energy(set_isotope("methane","D",every=True)))
- say: We finally got the photoelectron spectrometer working again after the flood. The first band of ammonia is really broad, as you'd expect, and I would like both the vertical and the adiabatic ionization energy to mark on the plot, in eV.
  expect: plan
  study:
  - report(ionisation_energy("ammonia"),ionisation_energy("ammonia",relax=True),unit="eV")
  - report(ionisation_energy(relax("ammonia")),ionisation_energy("ammonia",relax=True),unit="eV")
- say: Dear colleague, I have been reading about the old methylene controversy, in which theory famously corrected experiment. I wonder how a modern functional fares. Would you be so kind as to compute the singlet-triplet splitting of CH2 with PBE0, each state at its own optimised geometry, in kcal/mol? With best regards.
  expect: plan
  study:
  - method(functional="PBE0"); report(spin_gap("CH2",relax=True),unit="kcal/mol")
  - method(functional="PBE0"); report(spin_gap("CH2",multiplicities=(1,3),relax=True),unit="kcal/mol")
  - method(functional="PBE0"); report(spin_gap("CH2",multiplicities=(3,1),relax=True),unit="kcal/mol")
- say: The formulation people keep asking me about this and I keep dodging. They've moved off toluene, and now everything is done in ethanol. Can you work out the solvation energy of acetone in ethanol? Implicit is fine, they only want a ballpark.
  expect: plan
  study:
  - method(solvent="ethanol"); report(solvation_energy("acetone"))
  - report(solvation_energy("acetone",solvent="ethanol"))
- say: I'm giving a talk on Friday and slide 12 is a wall of text. What would really help is a picture of the LUMO of pyridine. Just send me the cube file and I'll render it myself in VMD, I'm fussy about colours.
  expect: plan
  study:
  - report(orbital_cube("pyridine",orbital="LUMO"))
- say: We're fitting a little force field for amides, and the charges we inherited from a former postdoc don't even sum to zero (don't ask). Could you optimise formamide first and then give me the Mulliken charge on every atom? I'll take it from there.
  expect: plan
  study: report(atomic_charges(relax("formamide")))
- say: Our microwave spectrum of 1-propanol has far more lines than one structure can explain, so there must be several forms in the cell. Could you take the 4 lowest conformers, rank them, and tell me their populations at 250 K? That's about where we hold the cell.
  expect: plan
  study: report(conformer_ranking("1-propanol",count=4,temperature=250))
- say: For tomorrow's lecture I want a real potential curve rather than the Morse cartoon I've drawn for 20 years. Take hydrogen fluoride, set the bond to 0.8, 0.9, 1.0, 1.1 and 1.2 angstrom, and give me the energy at each. I'll do the plotting.
  expect: plan
  study: report(energy(set_distance("HF",[0.8,0.9,1.0,1.1,1.2])))
- say: Had an argument over lunch with the astrochemists, who claim HNC survives in cold clouds purely because it can't get over the hill. I bet them a coffee. Can you find the transition state going from HCN to HNC and tell me the barrier? Use 7 images if you do a band.
  expect: plan
  study: report(neb("HCN","HNC",images=7))
- say: hey, so for the open day we thought it'd be fun to have a movie of a molecule jiggling around, kids love that stuff. could you run dynamics on a single methanol at 500 K for 200 fs? doesn't have to be publication quality lol
  expect: plan
  study: report(molecular_dynamics("methanol",temperature=500,duration=200))
- say: We're choosing a monomer for the next electropolymerisation run and I've only got budget to order one. The shortlist is furan, thiophene and pyrrole. Please work out the HOMO energy of each and tell me which one is highest, since that should oxidise most easily.
  expect: plan
  study:
  - report(highest(homo(molecule(["furan","thiophene","pyrrole"]))))
  - report(ranked(homo(molecule(["furan","thiophene","pyrrole"])),descending=True))
- say: Our reactor model has a hole in its thermo database, and the vendor wants 900 euros for the update. All I need is the constant-pressure heat capacity of dimethyl ether gas at 400, 600 and 800 K. Can you do that? Two nodes for an hour should be plenty.
  expect: plan
  study: report(heat_capacity("dimethyl ether",temperature=[400,600,800]))
- say: I left a file called "my dimer.xyz" in the shared folder, it's two waters that I pulled out of an old simulation. Please don't optimise it, the whole point is that exact geometry. What I'm after is the binding energy between the two, with the D3 correction switched on.
  expect: plan
  study: method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))
- say: In the PTR mass spec we see acetonitrile beautifully but ethylene hardly at all, and I suspect it's simply thermodynamics. To convince my boss, could you calculate the proton affinities of acetonitrile and of water, in kJ/mol? Ethylene I can look up.
  expect: plan
  study: report(proton_affinity(molecule(["acetonitrile","water"])),unit="kJ/mol")
- say: How much heat comes out when a mole of ethane burns completely to CO2 and steam?
  expect: plan
  study:
  - report(reaction_enthalpy(["ethane","O2"],["CO2","water"]))
  - report(reaction_enthalpy(["ethane","O2"],["CO2","water"],coefficients=(1,3.5,2,3)))
- say: Would the OH radical hang on to an extra electron, and by how many eV?
  expect: plan
  study:
  - report(electron_affinity("OH"),unit="eV")
  - report(electron_affinity("OH",relax=True),unit="eV")
- say: What does it cost to turn phosphine inside out like an umbrella?
  expect: plan
  study: report(inversion_barrier("phosphine"))
- say: How hard is it to twist one methyl of ethane past the other?
  expect: plan
  study:
  - report(rotation_barrier("ethane"))
  - report(rotation_barrier("ethane",elements="C-C"))
- say: I'd like to know how easily the electron cloud of CS2 gets distorted by a static electric field.
  expect: plan
  study: report(polarizability("CS2"))
- say: Show me where the unpaired electron lives in the allyl radical, as something I can load in a 3D viewer.
  expect: plan
  study:
  - report(density_cube("allyl radical",spin_density=True))
  - report(density_cube(relax("allyl radical"),spin_density=True))
- say: How much happier is a molecule of urea in water than in vacuum, energetically speaking?
  expect: plan
  study:
  - report(solvation_energy("urea"))
  - method(solvent="water"); report(solvation_energy("urea"))
- say: At what wavenumbers does heavy water wiggle?
  expect: plan
  study:
  - report(frequencies(set_isotope("water","D",every=True)))
  - report(ir_spectrum(set_isotope("water","D",every=True)))
- say: With no solvent around, which gives up its proton more readily, formic acid or acetic acid?
  expect: plan
  study:
  - report(gas_phase_acidity(molecule(["formic acid","acetic acid"])))
  - report(lowest(gas_phase_acidity(molecule(["formic acid","acetic acid"]))))
  - report(ranked(gas_phase_acidity(molecule(["formic acid","acetic acid"]))))
- say: Energy needed to snap hydrogen peroxide in half at the O-O, please.
  expect: plan
  study:
  - report(bond_dissociation_energy("hydrogen peroxide",elements="O-O"))
  - report(bond_dissociation_enthalpy("hydrogen peroxide",elements="O-O"))
- say: How bent is SO2 once it has settled down?
  expect: plan
  study: report(relax("SO2"))
- say: How polar is fluoromethane? I need a number in debye.
  expect: plan
  study:
  - report(dipole("fluoromethane"))
  - report(dipole(relax("fluoromethane")))
- say: What would it take to rip acetylene apart into separate carbon and hydrogen atoms? Electronic energy only.
  expect: plan
  study:
  - report(atomization_energy("acetylene"))
  - report(atomization_energy("acetylene",relax=True))
- say: Does N2O4 fall apart to NO2 of its own accord at 350 K and 1 bar?
  expect: plan
  study: report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=350,pressure=1))
- say: How far is the first empty level above the last filled one in naphthalene?
  expect: plan
  study: report(gap("naphthalene"))
- say: Even at absolute zero ammonia keeps vibrating. How much energy is tied up in that?
  expect: plan
  study: report(zero_point_energy("ammonia"))
- say: dHf ketene 298K kJ/mol
  expect: plan
  study:
  - report(formation_enthalpy("ketene",temperature=298),unit="kJ/mol")
  - report(formation_enthalpy("ketene"),unit="kJ/mol")
- say: opt+freq H2S, BLYP
  expect: plan
  study:
  - method(functional="BLYP"); report(frequencies("H2S"))
  - method(functional="BLYP"); report(relax("H2S"),frequencies("H2S"))
  - method(functional="BLYP"); report(relax("H2S"),frequencies(relax("H2S")))
- say: DCl stretch
  expect: plan
  study: report(frequencies(set_isotope("HCl","D")))
- say: H3O+ geom
  expect: plan
  study: report(relax("H3O+"))
- say: O2 triplet spin density cube
  expect: plan
  study:
  - report(density_cube(molecule("O2",multiplicity=3),spin_density=True))
  - report(density_cube("O2",spin_density=True))
- say: ESP cube, imidazole
  expect: plan
  study: report(potential_cube("imidazole"))
- say: mulliken water.xyz
  expect: plan
  study: report(atomic_charges(structure("water.xyz")))
- say: n-pentane confs, top 3
  expect: plan
  study: report(conformer_ranking("pentane",count=3))
- say: H2O2 rigid dihedral scan 0-180 step 30
  expect: plan
  study: report(energy(set_dihedral("H2O2",[0,30,60,90,120,150,180])))
- say: NVE NH3 400 steps dt 0.25 fs
  expect: plan
  study: report(molecular_dynamics("NH3",steps=400,timestep=0.25,thermostat="none"))
- say: 'rank by dipole: HCN, HF, H2CO, NH3'
  expect: plan
  study:
  - report(ranked(dipole(molecule(["HCN","HF","H2CO","NH3"]))))
  - report(ranked(dipole(molecule(["HCN","HF","H2CO","NH3"])),descending=True))
- say: S(CO2) 1000 K 5 bar
  expect: plan
  study: report(entropy("CO2",temperature=1000,pressure=5))
- say: dE C2H4 + H2 -> C2H6, kcal
  expect: plan
  study:
  - report(reaction_energy(["C2H4","H2"],["C2H6"]),unit="kcal/mol")
  - report(reaction_energy(["C2H4","H2"],["C2H6"],relax=True),unit="kcal/mol")
- say: adiab. EA NO2 pbe0
  expect: plan
  study: method(functional="PBE0"); report(electron_affinity("NO2",relax=True))
- say: Cl- hydration energy
  expect: plan
  study:
  - report(solvation_energy("Cl-"))
  - method(solvent="water"); report(solvation_energy("Cl-"))
- say: CC(=O)C#N homo/lumo eV
  expect: plan
  study:
  - report(homo(smiles("CC(=O)C#N")),lumo(smiles("CC(=O)C#N")),unit="eV")
  - report(gap(smiles("CC(=O)C#N")),unit="eV")
- say:
  - Vibrational frequencies of carbon monoxide, please.
  - and if the carbon is 13C?
  expect: plan
  study:
  - report(frequencies(set_isotope("CO","13C")))
- say:
  - What's the reaction Gibbs energy for CO + H2O -> CO2 + H2?
  - Our reactor actually runs at 650 K, redo it there.
  expect: plan
  study: report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"],temperature=650))
- say:
  - Ionisation energy of furan
  - 'Sorry, I should have said: let the cation relax.'
  expect: plan
  study: report(ionisation_energy("furan",relax=True))
- say:
  - dipole moment of acetamide
  - now put it in water
  expect: plan
  study: method(solvent="water"); report(dipole("acetamide"))
- say:
  - Could I have a cube of the HOMO of butadiene?
  - Lovely. The LUMO as well, please.
  expect: plan
  study:
  - report(orbital_cube("butadiene",orbital=["HOMO","LUMO"]))
  - report(orbital_cube("butadiene",orbital="HOMO"),orbital_cube("butadiene",orbital="LUMO"))
- say:
  - Optimise the geometry of formaldehyde.
  - Same thing for the triplet.
  expect: plan
  study: report(relax(molecule("formaldehyde",multiplicity=3)))
- say:
  - Energy of N2 at bond lengths 1.0, 1.1 and 1.2 angstrom
  - tack on 1.3 and 1.4
  expect: plan
  study: report(energy(set_distance("N2",[1.0,1.1,1.2,1.3,1.4])))
- say:
  - Inversion barrier of ammonia with PBE.
  - I don't trust a GGA for this. Switch to B3LYP and give it in wavenumbers.
  expect: plan
  study: method(functional="B3LYP"); report(inversion_barrier("ammonia"),unit="cm-1")
- say:
  - Run 100 fs of MD on formic acid at 400 K.
  - Nothing happened. Go twice as long.
  expect: plan
  study: report(molecular_dynamics("formic acid",temperature=400,duration=200))
- say:
  - HOMO-LUMO gaps of benzene, pyridine and pyrazine
  - drop benzene, use pyrimidine instead
  expect: plan
  study:
  - report(gap(molecule(["pyrimidine","pyridine","pyrazine"])))
  - report(gap(molecule(["pyridine","pyrazine","pyrimidine"])))
- say:
  - I need the atomic charges in aniline.
  - What do they look like once the nitrogen is protonated?
  expect: plan
  study:
  - report(atomic_charges(protonate("aniline",element="N")))
  - report(atomic_charges(protonate("aniline")))
  - report(atomic_charges(relax(protonate("aniline",element="N"))))
- say:
  - Rank the conformers of ethylene glycol.
  - Does dispersion change the order? Try D3.
  expect: plan
  study:
  - method(dispersion="d3"); report(conformer_ranking("ethylene glycol"))
  - report(conformer_ranking("ethylene glycol",dispersion=["none","d3"]))
- say:
  - Bond dissociation enthalpy of the O-H bond in methanol
  - ok and the C-O one instead?
  expect: plan
  study: report(bond_dissociation_enthalpy("methanol",elements="C-O"))
- say:
  - Solvation energy of phenol in water
  - How about mesitylene rather than water?
  expect: plan
  study: method(solvent="mesitylene"); report(solvation_energy("phenol"))
- say:
  - Standard entropy of propane gas.
  - Give me its heat capacity too while you're at it.
  expect: plan
  study: report(entropy("propane"),heat_capacity("propane"))
- say:
  - IR spectrum of acetonitrile
  - Peaks are too fat, make the lines 10 cm-1 wide.
  expect: plan
  study: report(ir_spectrum("acetonitrile",line_width=10))
- say: What colour would azulene be? I'd like to see where it absorbs in the visible.
  expect: ask
- say: Could you predict the 13C chemical shifts of ethyl acetate? I have a stray peak at 60 ppm.
  expect: ask
- say: CCSD(T)/cc-pVTZ atomization energy of N2
  expect: ask
- say: We run the reaction in DMSO, so I need the solvation energy of nitromethane in that.
  expect: ask
- say: Raman intensities for CCl4 please, we're calibrating the new laser.
  expect: ask
- say: Can you get me the barrier for that reaction we talked about on Tuesday?
  expect: ask
- say: Optimise neutral water as a doublet.
  expect: ask
- say: geometry of [Fe(H2O)6]2+
  expect: ask
- say: I'd like the viscosity of liquid ethanol at room temperature from a short simulation.
  expect: ask
- say: Dipole of acetone at B3LYP/6-31G*, so it matches the rest of our SI.
  expect: ask
- say: Give me the adiabatic ionisation energy of ethylene, but keep all the atoms frozen at the neutral geometry for the cation.
  expect: ask
- say: Scan the bond from 1.2 to 2.0 angstrom in steps of 0.1.
  expect: ask
- say: How long does anthracene stay in S1 before it fluoresces?
  expect: ask
- say: Run dynamics on methane at -50 K for 100 fs.
  expect: ask
- say: Reaction enthalpy for methane + O2 -> ammonia + water, thanks
  expect: ask
- say: How strong is the C-Cl bond in ethanol?
  expect: ask
- say: Morning! Referee 2 is back and complains that we took the silicon cell from experiment. Fair enough, I suppose. Could you work out the equilibrium lattice constant with PBE, so I can put one sentence in the reply and be done with it?
  expect: plan
  study:
  - method(functional="PBE"); report(lattice_constant(crystal("Si")))
- say: We've had the Kelvin probe running on our aluminium single crystal all week and the readings drift horribly, probably oxide. I'd like a clean reference number. Please take a five-layer Al(111) slab and calculate its work function.
  expect: plan
  study:
  - report(work_function(surface(crystal("Al"), (1,1,1), layers=5)))
  - report(work_function(surface(crystal("Al"), (1,1,1), layers=5), relax=True))
- say: Dear colleague, I hope this finds you well. For the second chapter of my thesis, which concerns self-diffusion, I require the formation energy of a single vacancy in aluminium. A 2x2x2 supercell will be sufficient. Kindly give the value in eV. With many thanks in advance.
  expect: plan
  study:
  - report(vacancy_energy(supercell(crystal("Al"), (2,2,2))), unit="eV")
- say: So Marta left before finishing the oxide project, and all I could rescue from her laptop is data/slab.xyz, one water sitting on MgO. Don't move anything, I want her geometry exactly. What's the binding energy of the water to the slab?
  expect: plan
  study:
  - report(binding_energy(structure("data/slab.xyz")))
- say: Our TPD shows CO leaving magnesia at really low temperature, and my student doesn't believe it can be bound so weakly. To settle the argument, would you compute the adsorption energy of CO on MgO(100), a 2x2 cell three layers thick, on top of Mg? kJ/mol please, that's what we think in over here.
  expect: plan
  study:
  - report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3)), "CO", site="Mg"), unit="kJ/mol")
- say: I am trying to understand this fragment business before we go anywhere near the protein. As a toy, I saved two waters in "my dimer.xyz". Could you tell me the purity of each molecule in there? No rush, I am teaching until four.
  expect: plan
  study:
  - report(fragment_purity(structure("my dimer.xyz")))
  - report(fragment_purity(structure("my dimer.xyz"), by="molecule"))
- say: I'm redoing the slides for the solid state course, and the figure I've been using since 2009 is a blurry scan. Can you produce the band structure of diamond for me? LDA is fine, the students will hear about the gap problem the week after anyway.
  expect: plan
  study:
  - method(functional="LDA"); report(band_structure(crystal("diamond")))
- say: We have a diamond anvil run booked next month with rock salt as the pressure medium, and I'd like to have our own theory number in hand. What bulk modulus do you get for crystalline NaCl? You can use 2 nodes, there is plenty left in the allocation.
  expect: plan
  study:
  - report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))
  - report(equation_of_state(crystal("NaCl")))
- say: Hey, hope the conference was fun! We finally got the Stark cell working and want to try it on something easy. Would you optimise formaldehyde with B3LYP and then send me the dipole moment at that geometry? Coffee's on me.
  expect: plan
  study:
  - method(functional="B3LYP"); report(dipole(relax(molecule("formaldehyde"))))
- say: I got burned last year by numbers that changed when somebody tightened the grid, so this time let's be careful. For methane, step hgrid through 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where the total energy is converged to 1 mHa.
  expect: plan
  study:
  - report(converge(energy(molecule("methane"), hgrid=[0.5,0.45,0.4,0.35,0.3]), tolerance="1 mHa"))
- say: Everyone in group meeting keeps repeating that LDA overbinds, but nobody could say by how much. Let's actually have a look. Atomization energy of N2 with LDA, PBE and PBE0, side by side, in kcal/mol because the old tables are.
  expect: plan
  study:
  - report(atomization_energy(molecule("N2"), functional=["LDA","PBE","PBE0"]), unit="kcal/mol")
  - report(atomization_energy(molecule("N2"), functional=["LDA","PBE","PBE0"], relax=True), unit="kcal/mol")
- say: I'm a synthetic person so forgive me if this is naive. We are choosing between furan, thiophene and pyrrole as the linker in a dye, and my boss wants something to point at. Could I get the HOMO-LUMO gap for each of the three bare rings?
  expect: plan
  study:
  - report(gap(molecule(["furan","thiophene","pyrrole"])))
  - report(gap(relax(molecule(["furan","thiophene","pyrrole"]))))
- say: The textbook says hydrogen sulfide is bent at nearly a right angle, unlike water, and one of my first-years flatly refuses to accept it. Would you mind relaxing H2S and letting me know the bond angle that comes out?
  expect: plan
  study:
  - report(relax(molecule("H2S")))
  - report(geometry(relax(molecule("H2S")), measures="angles"))
- say: For the force field refit I need a few reference points on stacking. Put two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 angstrom and give me the binding energy at each. Use PBE with D3, since without it we'd just be looking at repulsion.
  expect: plan
  study:
  - method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4,3.7,4.0,4.5])))
- say: Sorry to bother you on a Friday. The photoelectron spectrum came back and there's a band I think is just ammonia contamination. Can you calculate the vertical ionisation energy of NH3 in eV? I don't need the adiabatic one.
  expect: plan
  study:
  - report(ionisation_energy(molecule("NH3")), unit="eV")
  - report(ionisation_energy(relax(molecule("NH3"))), unit="eV")
- say: We just rebuilt the code on the new cluster and I don't trust it one bit yet. As a sanity check, do the total energy of water with BLYP and a grid spacing of 0.35 bohr. One node and ten minutes should be more than enough.
  expect: plan
  study:
  - method(functional="BLYP", hgrid=0.35); report(energy(molecule("water")))
- say: How hard is it to squeeze solid MgO uniformly?
  expect: plan
  study:
  - report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))
  - report(equation_of_state(crystal("MgO")))
- say: What does it take to pull an electron out of the Al(100) face into vacuum?
  expect: plan
  study:
  - report(work_function(surface(crystal("Al"), (1,0,0))))
- say: I'd like the cost per unit area of exposing the (100) face of NaCl, in J/m^2.
  expect: plan
  study:
  - report(surface_energy(surface(crystal("NaCl"), (1,0,0))), unit="J/m^2")
  - report(surface_energy(crystal("NaCl"), miller=(1,0,0)), unit="J/m^2")
- say: How strongly does a water molecule stick to MgO(100)? Take 2x2 surface cells and 3 layers, and sit it on a Mg.
  expect: plan
  study:
  - report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3)), "water", site="Mg"))
- say: What's the energetic price of one missing atom in a 3x3x3 aluminium supercell?
  expect: plan
  study:
  - report(vacancy_energy(supercell(crystal("Al"), (3,3,3))))
- say: How big does the cubic cell of germanium want to be?
  expect: plan
  study:
  - report(lattice_constant(crystal("Ge")))
  - report(relax_cell(crystal("Ge")))
- say: In "my dimer.xyz", does either water end up with extra electrons at the expense of the other, and how many?
  expect: plan
  study:
  - report(fragment_charges(structure("my dimer.xyz")))
  - report(fragment_charges(structure("my dimer.xyz"), by="molecule"))
- say: How far above the top of the valence band do the empty states begin in bulk GaAs?
  expect: plan
  study:
  - report(band_gap(crystal("GaAs")))
- say: How polar is acetonitrile?
  expect: plan
  study:
  - report(dipole(molecule("acetonitrile")))
  - report(dipole(relax(molecule("acetonitrile"))))
- say: How much energy would I need to rip methane completely apart into free atoms?
  expect: plan
  study:
  - report(atomization_energy(molecule("methane")))
  - report(atomization_energy(molecule("methane"), relax=True))
- say: Where do the two nuclei in carbon monoxide settle, i.e. how far apart?
  expect: plan
  study:
  - report(relax(molecule("CO")))
  - report(geometry(relax(molecule("CO")), measures="distances"))
- say: Give me the spacing between the last filled and the first empty level of butadiene.
  expect: plan
  study:
  - report(gap(molecule("butadiene")))
  - report(gap(relax(molecule("butadiene"))))
- say: Same formula, ethanol and dimethyl ether. Which one lies lower once both are optimised, and by how much?
  expect: plan
  study:
  - report(ranked(energy(relax(molecule(["ethanol","dimethyl ether"])))))
  - report(energy(relax(molecule(["ethanol","dimethyl ether"]))))
  - report(reaction_energy(["ethanol"], ["dimethyl ether"], relax=True))
  - report(energy(relax("ethanol")) - energy(relax("dimethyl ether")))
- say: What does a chlorine atom gain by picking up one more electron?
  expect: plan
  study:
  - report(electron_affinity(molecule("Cl")))
- say: Is SO3 flat or a pyramid? Let it find its own shape.
  expect: plan
  study:
  - report(relax(molecule("SO3")))
- say: How easily does a static electric field distort the electron cloud of CO2?
  expect: plan
  study:
  - report(polarizability(molecule("CO2")))
  - report(polarizability(molecule("CO2"), relax=True))
- say: Si DOS, bulk
  expect: plan
  study:
  - report(density_of_states(crystal("Si")))
- say: fcc Al a0, LDA
  expect: plan
  study:
  - method(functional="LDA"); report(lattice_constant(crystal("Al")))
  - method(functional="LDA"); report(lattice_constant(crystal("Al", lattice="fcc")))
- say: Eads H/Al(111) 2x2x4, top site
  expect: plan
  study:
  - report(adsorption_energy(surface(crystal("Al"), (1,1,1), (2,2,4)), "H", site="top"))
- say: forces data/slab.xyz
  expect: plan
  study:
  - report(forces(structure("data/slab.xyz")))
- say: MgO 2x2x2, O vacancy Ef, singlet
  expect: plan
  study:
  - report(vacancy_energy(supercell(crystal("MgO"), (2,2,2)), element="O", multiplicity=1))
- say: Eint "my dimer.xyz" kcal/mol
  expect: plan
  study:
  - report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- say: opt water.xyz pbe0
  expect: plan
  study:
  - method(functional="PBE0"); report(relax(structure("water.xyz")))
- say: Ge on Si site, 2x1x1 Si cell, substitution energy
  expect: plan
  study:
  - report(substitution_energy(supercell(crystal("Si"), (2,1,1)), "Ge"))
- say: HF, HCl, HBr dipoles
  expect: plan
  study:
  - report(dipole(molecule(["HF","HCl","HBr"])))
  - report(dipole(relax(molecule(["HF","HCl","HBr"]))))
- say: triplet O2 Etot, Ry
  expect: plan
  study:
  - report(energy(molecule("O2", multiplicity=3)), unit="Ry")
  - report(energy(molecule("O2")), unit="Ry")
- say: pyridine gap pbe vs blyp
  expect: plan
  study:
  - report(gap(molecule("pyridine"), functional=["PBE","BLYP"]))
- say: r_e F2?
  expect: plan
  study:
  - report(relax(molecule("F2")))
  - report(geometry(relax(molecule("F2")), measures="distances"))
- say: C2H2 atomisation kJ/mol
  expect: plan
  study:
  - report(atomization_energy(molecule("C2H2")), unit="kJ/mol")
  - report(atomization_energy(molecule("C2H2"), relax=True), unit="kJ/mol")
- say: NH3 energy vs crmult 4,5,6,7
  expect: plan
  study:
  - report(energy(molecule("NH3"), crmult=[4,5,6,7]))
- say: acetone homo + lumo pls
  expect: plan
  study:
  - report(homo(molecule("acetone")), lumo(molecule("acetone")))
- say: geom opt ozone, BLYP, hgrid 0.3
  expect: plan
  study:
  - method(functional="BLYP", hgrid=0.3); report(relax(molecule("ozone")))
- say:
  - Band gap of silicon, please.
  - Thanks. Put diamond next to it as well.
  expect: plan
  study:
  - report(band_gap(crystal(["Si","diamond"])))
- say:
  - Work function of Al(100)
  - oops, our crystal is actually cut along (110)
  expect: plan
  study:
  - report(work_function(surface(crystal("Al"), (1,1,0))))
- say:
  - Adsorption energy of CO on a 2x2x3 MgO(100) slab, atop Mg.
  - Now ammonia in place of the CO.
  expect: plan
  study:
  - report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3)), "ammonia", site="Mg"))
- say:
  - Vacancy formation energy in a 2x2x2 Al supercell
  - What if the neighbours aren't allowed to relax?
  expect: plan
  study:
  - report(vacancy_energy(supercell(crystal("Al"), (2,2,2)), relax=False))
- say:
  - Binding energy of "my dimer.xyz"
  - Seems low. Redo it with Grimme D3.
  expect: plan
  study:
  - method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))
- say:
  - Could you find the lattice constant of LiF?
  - Once more on a 6x6x6 k mesh, if you would.
  expect: plan
  study:
  - method(kpoints=(6,6,6)); report(lattice_constant(crystal("LiF")))
- say:
  - dipole of water.xyz
  - and write me a cube of its HOMO too
  expect: plan
  study:
  - report(dipole(structure("water.xyz")), orbital_cube(structure("water.xyz"), orbital="HOMO"))
- say:
  - Surface energy of Al(111), four layers.
  - Too thin, I fear. Go to seven.
  expect: plan
  study:
  - report(surface_energy(surface(crystal("Al"), (1,1,1), layers=7)))
- say:
  - What is the dipole moment of methanol?
  - Optimise the structure first, though.
  expect: plan
  study:
  - report(dipole(relax(molecule("methanol"))))
- say:
  - HOMO-LUMO gap of benzene
  - how about naphthalene instead
  expect: plan
  study:
  - report(gap(molecule("naphthalene")))
- say:
  - Atomization energy of CO2
  - I need that in kcal/mol, sorry
  expect: plan
  study:
  - report(atomization_energy(molecule("CO2")), unit="kcal/mol")
- say:
  - Relax hydrogen peroxide with PBE.
  - Does LDA agree? Show both.
  expect: plan
  study:
  - report(relax(molecule("hydrogen peroxide"), functional=["PBE","LDA"]))
- say:
  - Energy of N2 at hgrid 0.45 and 0.4
  - Still moving. Add 0.35 and 0.3.
  expect: plan
  study:
  - report(energy(molecule("N2"), hgrid=[0.45,0.4,0.35,0.3]))
- say:
  - Ionisation energy of ethylene?
  - Let the cation relax, I want the adiabatic number.
  expect: plan
  study:
  - report(ionisation_energy(molecule("ethylene"), relax=True))
- say:
  - Dipole of formamide with PBE0
  - same again but in implicit water
  expect: plan
  study:
  - method(functional="PBE0", solvent="water"); report(dipole(molecule("formamide")))
- say:
  - Binding energy of two stacked ethylenes 3.8 angstrom apart
  - Pull them out to 4.4.
  expect: plan
  study:
  - report(binding_energy(dimer("ethylene", distance=4.4)))
- say: PBE gaps are useless for us, so do bulk silicon with PBE0 please.
  expect: ask
- say: Phonon branches of MgO from Gamma to X, to go over our neutron data.
  expect: ask
- say: bcc iron lattice constant
  expect: ask
- say: How strongly does CO adsorb on the surface?
  expect: ask
- say: Could you dope a silicon supercell and tell me what it costs in energy?
  expect: ask
- say: G0W0 quasiparticle bands for GaAs when you have a sec
  expect: ask
- say: Optimise all the atoms in data/slab.xyz, but none of them may move.
  expect: ask
- say: Binding energy of "my dimer.xyz" at the CCSD(T) level, as a benchmark.
  expect: ask
- say: At what wavelength does acetone absorb in the UV?
  expect: ask
- say: Opt phenol B3LYP/6-31G*
  expect: ask
- say: I need the carbon-13 shifts of toluene to assign a spectrum before lunch.
  expect: ask
- say: Dipole of nitromethane in DMSO, as that's what we run the reaction in.
  expect: ask
- say: Total energy of neutral methane as a doublet.
  expect: ask
- say: Can you compare the gap with LDA and with PBE for me?
  expect: ask
- say: Would you get the geometry of [Fe(H2O)6]2+?
  expect: ask
- say: What density does PBE predict for liquid methanol at room temperature?
  expect: ask
